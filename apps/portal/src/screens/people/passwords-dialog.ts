import { forgetMadePasswords, madePasswords, passwordsCsv } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { dialog } from '../../parts/dialog.js';
import { plainTable } from '../../parts/plain-table.js';
import { download } from '../../parts/share.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { footer } from './review.js';
import { printCards } from './sign-in-cards.js';

/** More rows than this would only slow the dialog. */
const ROWS_SHOWN = 500;

/** Shows the passwords that were made and not yet noted, if there are any. */
@customElement('parlour-passwords-dialog')
export class PasswordsDialog extends StoreElement {
  readonly #made = new Live(this, () => madePasswords(this.store));
  #noted = false;

  readonly #done = (): void => {
    forgetMadePasswords();
    this.#noted = true;
    this.querySelector('dialog')!.close();
  };

  override render(): TemplateResult | '' {
    const made = this.#made.value;
    if (this.#noted || !made?.length) return '';
    const rows = made
      .slice(0, ROWS_SHOWN)
      .map(({ username, name, password, schoolId }) => [
        html`${username}<br /><small><bdi>${name}</bdi> <bdi>${schoolId}</bdi></small>`,
        password ? html`<code translate="no">${password}</code>` : t('As in the list'),
      ]);
    const buttons = html`<button
        class="button primary"
        @click=${() => download('passwords', 'csv', passwordsCsv(made))}
      >
        ${t('Download passwords')}
      </button>
      <button class="button" @click=${() => printCards(made)}>${t('Print sign-in cards')}</button>
      <button class="button" @click=${this.#done}>${t('Done')}</button>`;
    return dialog(
      t('New passwords'),
      html`<div class="stack review">
        <p class="aside" tabindex="-1" autofocus>
          ${t('Note or download them now. After Done they cannot be shown again, only made anew.')}
        </p>
        <div translate="no">${plainTable([t('User'), t('Password')], rows)}</div>
        ${footer(t(made.length > rows.length ? '{count, plural, one {# password} other {# passwords}}, all in the download' : '{count, plural, one {# password} other {# passwords}}', { count: made.length }), buttons)}
      </div>`,
      // Escape is too easily pressed to stand for Done.
      () => (this.#noted ? this.requestUpdate() : this.querySelector('dialog')?.showModal()),
    );
  }
}
