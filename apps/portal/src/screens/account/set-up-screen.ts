import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ShieldCheck } from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import { usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { newPasswordField } from '../../parts/password-field.js';
import { Screen } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';

/** `#/set-up/<token>`: the link that a new server prints. */
@customElement('parlour-set-up')
export class SetUpScreen extends Screen {
  readonly #job = new Job(this);
  readonly #hints = new Live(this, () => this.store.accounts.hints());

  readonly #send = this.#job.submit(async ({ password }) => {
    await this.store.accounts.makeFirstAdmin!(this.route.path[1] ?? '', password);
    // The link is spent, so Back has no reason to return to it.
    location.replace('#/admin/users');
  });

  override render(): TemplateResult {
    if (this.#hints.value?.needsAdmin === false && !this.#job.busy) {
      const { user, signIn } = this.portal;
      const onward = user
        ? html`<a class="button primary" href="#/">${t('To the games')}</a>`
        : html`<button class="button primary" @click=${signIn}>${t('Sign in')}</button>`;
      return emptyState(
        ShieldCheck,
        t('This server is set up'),
        t('It has its first admin, so this link is no longer needed.'),
        onward,
        1,
      );
    }
    return html`<div class="narrow stack">
      <h1>${t('Set up Parlour')}</h1>
      <form class="card stack" novalidate @submit=${this.#send}>
        <p>${t('Choose the first admin’s password. An admin adds teachers, games and sites.')}</p>
        <div class="pairs">
          ${usernameField(this.#job, { value: 'admin', readonly: true })} ${newPasswordField()}
        </div>
        ${this.#job.render()}
        <div class="actions"><button class="button primary">${t('Make the admin')}</button></div>
      </form>
    </div>`;
  }
}
