import { readText } from '#protocol';
import { fillParts } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { newPasswordField } from '../../parts/password-field.js';
import { Screen } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import { report, toast } from '../../state/notices.js';

const code = (text: string): TemplateResult => html`<code translate="no">${text}</code>`;

@customElement('parlour-recover')
export class RecoverScreen extends Screen {
  @state() private code = '';
  readonly #job = new Job(this);

  readonly #send = this.#job.submit(async ({ username, password }) => {
    const response = await fetch('recover.txt', { cache: 'no-store' }).catch(() => undefined);
    if (!response?.ok)
      throw new Error(t('There is no recover.txt beside the portal’s index.html yet.'));
    await this.store.accounts.recovery!.recover(
      await readText(await response.blob()),
      username.trim(),
      password,
    );
    location.hash = '#/';
    toast(t('Password changed. You can delete recover.txt now.'));
  });

  protected override firstUpdated(): void {
    this.store.accounts.recovery?.code().then((code) => (this.code = code), report);
  }

  override render(): TemplateResult {
    if (!this.store.accounts.recovery)
      return html`<div class="narrow stack">
        <h1>${t('Forgot your password?')}</h1>
        <section class="card stack">
          <p>${t('Your teacher or an admin can give you a new one.')}</p>
          <p>
            ${fillParts(t('An admin asks another admin, or whoever runs the server: {command} prints a new one.'), { command: code('parlour server reset-password admin') })}
          </p>
        </section>
      </div>`;
    return html`<div class="narrow stack">
      <h1>${t('Forgot your password?')}</h1>
      <section class="card stack">
        <h2>${t('Players')}</h2>
        <p>${t('Ask an admin of this device, who can give you a new one under Users.')}</p>
      </section>
      <form class="card stack" novalidate @submit=${this.#send}>
        <h2>${t('Admins')}</h2>
        <p>
          ${fillParts(t('Show that the site is yours: put a file named {file} beside the portal’s {page}, with this code in it. No data is lost.'), { file: code('recover.txt'), page: code('index.html') })}
        </p>
        <p class="code" translate="no">${this.code}</p>
        <div class="pairs">
          ${usernameField(this.#job)}
          ${newPasswordField({ label: t('New password'), showLabel: t('Show new password') })}
        </div>
        ${this.#job.render()}
        <div class="actions"><button class="button primary">${t('Set password')}</button></div>
      </form>
    </div>`;
  }
}
