import type { BroughtOver } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ask } from '../../parts/dialog.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { StoreElement } from '../../parts/store-element.js';
import { shortDate } from '../../parts/wording.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { post } from '../../state/notices.js';

const REFUSALS_SHOWN = 20;

function reportView({
  users,
  scores,
  sets,
  renamed,
  plugins,
  refused,
  refusedPhrases,
}: BroughtOver): TemplateResult {
  return html`<p>
      <b
        >${t('{users, plural, one {# user} other {# users}} and {scores, plural, one {# score} other {# scores}} added.', { users, scores })}</b
      >
    </p>
    ${sets ? html`<p>${t('{count, plural, one {# set} other {# sets}} came too. Those of admins and guests are in your studio. A User’s open once that user is made a teacher.', { count: sets })}</p>` : ''}
    ${renamed.map(({ from, to }) => html`<p translate="no">${t('{oldName} is now {newName}, since that name was taken.', { oldName: from, newName: to })}</p>`)}
    ${plugins.length ? html`<p>${t('These plugins came too, and wait under Plugins to be enabled: {plugins}.', { plugins })}</p>` : ''}
    ${(refusedPhrases ?? refused).slice(0, REFUSALS_SHOWN).map((cause) => html`<p class="bad">${t(cause)}</p>`)}
    ${refused.length > REFUSALS_SHOWN ? html`<p class="bad">${t('In all, {count, plural, one {# was} other {# were}} left out.', { count: refused.length })}</p>` : ''}`;
}

/** Brings a static portal's data over to the server: this browser's, or a backup from another. */
@customElement('parlour-old-portal')
export class OldPortalCard extends StoreElement {
  @state() private report?: BroughtOver;
  readonly #found = new Live(this, () => this.store.oldPortal!.find());
  readonly #job = new Job(this);

  override render(): TemplateResult {
    const found = this.#found.value;
    return html`<section class="card stack">
      <h2>${t('Bring a static portal over')}</h2>
      ${
        found
          ? html`<p>
              <b
                >${t('This browser has {accounts, plural, one {# account} other {# accounts}} and {scores, plural, one {# score} other {# scores}} from before the server.', { accounts: found.users, scores: found.scores })}</b
              >
              ${found.broughtAt ? t('They were brought over on {date}.', { date: shortDate(found.broughtAt) }) : ''}
            </p>`
          : ''
      }
      <p>
        ${t('Accounts come as users, with their passwords, scores and saved games. A default password does not come. Nothing here is replaced, and doing it twice adds nothing.')}
      </p>
      ${this.report && html`<div role="status" class="stack">${reportView(this.report)}</div>`}
      ${this.#job.render()}
      <div class="actions">
        ${found ? html`<button class="button primary" @click=${() => this.#bring()}>${t('Bring over')}</button>` : ''}
        ${fileButton(t('Choose another device’s backup'), ([file]) => this.#bring(file), { accept: '.json' })}
        ${found ? html`<button class="button danger" @click=${() => this.#remove(!!found.broughtAt)}>${t('Delete from this browser')}</button>` : ''}
      </div>
    </section>`;
  }

  #bring(file?: File): void {
    void this.#job.run(async () => {
      this.report = undefined;
      this.report = await this.store.oldPortal!.bringOver(file);
      if (!file) post('old-portal');
    });
  }

  #remove(brought: boolean): void {
    void this.#job.run(async () => {
      const loss = brought
        ? t('What was brought over stays on the server.')
        : t('It has not been brought over, and goes for good.');
      if (!(await ask(t('Delete the old data?'), loss, t('Delete')))) return;
      await this.store.oldPortal!.remove();
      post('old-portal');
    });
  }
}
