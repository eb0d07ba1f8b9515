import type { BroughtOver } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ask } from '../../parts/dialog.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { StoreElement } from '../../parts/store-element.js';
import { count, shortDate } from '../../parts/wording.js';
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
}: BroughtOver): TemplateResult {
  return html`<p><b>${count(users, 'user')} and ${count(scores, 'score')} added.</b></p>
    ${sets ? html`<p>${count(sets, 'set')} came too. Those of admins and guests are in your studio. A User’s open once that user is made a teacher.</p>` : ''}
    ${renamed.map(({ from, to }) => html`<p translate="no">${from} is now ${to}, since that name was taken.</p>`)}
    ${plugins.length ? html`<p>These plugins came too, and wait under Plugins to be enabled: ${plugins.join(', ')}.</p>` : ''}
    ${refused.slice(0, REFUSALS_SHOWN).map((cause) => html`<p class="bad">${cause}</p>`)}
    ${refused.length > REFUSALS_SHOWN ? html`<p class="bad">In all, ${refused.length} were left out.</p>` : ''}`;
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
      <h2>Bring a static portal over</h2>
      ${
        found
          ? html`<p>
              <b
                >This browser has ${count(found.users, 'account')} and
                ${count(found.scores, 'score')} from before the server.</b
              >
              ${found.broughtAt ? `They were brought over on ${shortDate(found.broughtAt)}.` : ''}
            </p>`
          : ''
      }
      <p>
        Accounts come as users, with their passwords, scores and saved games. A default password
        does not come. Nothing here is replaced, and doing it twice adds nothing.
      </p>
      ${this.report && html`<div role="status" class="stack">${reportView(this.report)}</div>`}
      ${this.#job.render()}
      <div class="actions">
        ${found ? html`<button class="button primary" @click=${() => this.#bring()}>Bring over</button>` : ''}
        ${fileButton('Choose another device’s backup', ([file]) => this.#bring(file), { accept: '.json' })}
        ${found ? html`<button class="button danger" @click=${() => this.#remove(!!found.broughtAt)}>Delete from this browser</button>` : ''}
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
        ? 'What was brought over stays on the server.'
        : 'It has not been brought over, and goes for good.';
      if (!(await ask('Delete the old data?', loss, 'Delete'))) return;
      await this.store.oldPortal!.remove();
      post('old-portal');
    });
  }
}
