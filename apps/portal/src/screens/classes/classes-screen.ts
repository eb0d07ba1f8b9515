import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GraduationCap } from 'lucide';
import { ensure, phrase } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { textField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import '../people/staff.styles.js';

@customElement('parlour-classes')
export class ClassesScreen extends Screen {
  readonly #classes = new Live(this, () => this.store.classes!.list());
  readonly #job = new Job(this);

  readonly #create = this.#job.submit(async ({ name }) => {
    ensure(name.trim(), phrase('A class needs a name.'), 'name');
    location.hash = `#/class/${(await this.store.classes!.create(name)).id}`;
  });

  override render(): TemplateResult {
    const classes = this.#classes.value;
    const isAdmin = this.portal.user!.role === 'admin';
    const list = html`<ul class="entries">
      ${classes?.map(
        ({ id, name, pupils = 0, teacher = '' }) =>
          html`<li>
            <div>
              <b><bdi>${name}</bdi></b>
              <p class="aside">
                ${t(isAdmin ? '{count, plural, one {# pupil} other {# pupils}}, taught by {teacher}' : '{count, plural, one {# pupil} other {# pupils}}', { count: pupils, teacher })}
              </p>
            </div>
            <a class="button" href="#/class/${id}" aria-label=${t('Open {name}', { name })}
              >${t('Open')}</a
            >
          </li>`,
      )}
    </ul>`;
    return html`<div class="narrow stack">
      <h1>${t('Classes')}</h1>
      <section class="card stack">
        <form class="inline-form" novalidate @submit=${this.#create}>
          ${textField({ name: 'name', label: t('New class'), hint: t('such as 4B@@the name of a class') })}
          <button class="button primary">${t('Make class')}</button>
        </form>
        ${this.#job.render()}
        ${classes?.length === 0 ? emptyState(GraduationCap, t('No classes yet'), t('Make one, and then fill it from a class list or with its code.')) : list}
      </section>
    </div>`;
  }
}
