import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classCodeField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { StoreElement } from '../../parts/store-element.js';
import { language, t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';

/** The classes that a pupil is in, and the way into another. */
@customElement('parlour-own-classes')
export class OwnClasses extends StoreElement {
  /** From a class's link. */
  code = '';
  readonly #classes = new Live(this, () => this.store.classes!.list());
  readonly #job = new Job(this);

  readonly #join = this.#job.submit(async ({ classCode }, form) => {
    await this.store.classes!.join(classCode);
    this.code = '';
    form.reset();
    toast(t('You are in the class.'));
  });

  override render(): TemplateResult {
    const names = this.#classes.value?.map(({ name }) => name) ?? [];
    return html`<form class="card stack" novalidate @submit=${this.#join}>
      <h2>${t('Your classes')}</h2>
      ${names.length ? html`<p><b>${language.list(names, 'commas')}</b></p>` : ''}
      <p class="aside">
        ${t('A class’s teacher sees your scores and replays, and can reset your password.')}
      </p>
      <div class="pairs">${classCodeField(this.code)}</div>
      ${this.#job.render()}
      <div class="actions"><button class="button primary">${t('Join class')}</button></div>
    </form>`;
  }
}
