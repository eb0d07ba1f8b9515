import { checkUsername } from '#protocol';
import { fillParts } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { textField, usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { languageField } from '../../parts/language-field.js';
import { showPassword } from '../../parts/show-password.js';
import { StoreElement } from '../../parts/store-element.js';
import { language, t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { GuestScores } from './guest-scores.js';
import './account.css';

/** A modal dialog lets Tab leave for the browser's own bars. This one goes round. */
function wrapTab(event: KeyboardEvent): void {
  if (event.key !== 'Tab') return;
  const stops = (event.currentTarget as Element).querySelectorAll<HTMLElement>(
    'input, button, a, select',
  );
  const [edge, other] = event.shiftKey
    ? [stops[0], stops[stops.length - 1]]
    : [stops[stops.length - 1], stops[0]];
  if (event.target !== edge) return;
  event.preventDefault();
  other.focus();
}

/** The remembered name is typed over by whoever is next. */
function selectName({ target }: FocusEvent): void {
  const field = target as HTMLInputElement;
  if (field.name === 'username' && field.value === field.defaultValue) field.select();
}

function firstAccounts(usernames: string[]): unknown {
  const gaps = usernames.map((_, index) => `{${index}}`);
  const text = t('To start with, sign in as {usernames}. The password is the same word.', {
    usernames: language.list(gaps, 'disjunction'),
  });
  const names = usernames.map((name) => html`<b translate="no">${name}</b>`);
  return fillParts(text, Object.fromEntries(names.entries()));
}

/** @fires guest - The player would rather not sign in. */
@customElement('parlour-sign-in')
export class SignInDialog extends StoreElement {
  @state() private passwordShown = false;
  readonly #hints = new Live(this, () => this.store.accounts.hints());
  readonly #guestScores = new GuestScores(this, () => this.store);
  readonly #job = new Job(this);

  readonly #send = this.#job.submit(async (fields) => {
    await this.store.accounts.signIn(checkUsername(fields.username.trim()), fields.password);
    await this.#guestScores.claimIfAsked(fields);
  });

  override render(): TemplateResult | '' {
    if (!this.#hints.settled) return '';
    const { lastUsername = '', defaults = [], signUp, needsAdmin } = this.#hints.value ?? {};
    const shown = this.passwordShown;
    // Show password is drawn in its field, and comes after Sign in for the keyboard.
    const form = html`<form
      class="sign-in"
      novalidate
      @submit=${this.#send}
      @keydown=${wrapTab}
      @focusin=${selectName}
    >
      ${usernameField(this.#job, { value: lastUsername })}
      ${textField({ name: 'password', label: t('Password'), type: shown ? 'text' : 'password', autocomplete: 'current-password', required: true })}
      ${this.#job.render()}
      <button class="button primary">${t('Sign in')}</button>
      ${showPassword(shown, () => (this.passwordShown = !shown))} ${this.#guestScores.render()}
      <div class="actions">
        ${signUp === 'closed' ? '' : html`<a class="button" href="#/sign-up">${t('Sign up')}</a>`}
        <button type="button" class="button" @click=${closeDialog}>${t('Play as guest')}</button>
      </div>
      ${defaults.length ? html`<p class="aside">${firstAccounts(defaults)}</p>` : ''}
      ${needsAdmin ? html`<p class="aside">${t('This server has no admin yet. To make one, open the link that it printed as it started.')}</p>` : ''}
      <a class="aside" href="#/recover">${t('Forgot your password?')}</a>
      ${languageField(this.#job)}
    </form>`;
    return dialog(t('Come on in'), form, () => this.dispatchEvent(new Event('guest')));
  }
}
