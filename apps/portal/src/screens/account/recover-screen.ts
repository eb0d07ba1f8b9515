import { readText } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { newPasswordField } from '../../parts/password-field.js';
import { Screen } from '../../parts/screen.js';
import { report, toast } from '../../state/notices.js';

@customElement('parlour-recover')
export class RecoverScreen extends Screen {
  @state() private code = '';
  readonly #job = new Job(this);

  readonly #send = this.#job.submit(async ({ username, password }) => {
    const response = await fetch('recover.txt', { cache: 'no-store' }).catch(() => undefined);
    if (!response?.ok)
      throw new Error('There is no recover.txt beside the portal’s index.html yet.');
    await this.store.accounts.recovery!.recover(
      await readText(await response.blob()),
      username.trim(),
      password,
    );
    location.hash = '#/';
    toast('Password changed. You can delete recover.txt now.');
  });

  protected override firstUpdated(): void {
    this.store.accounts.recovery?.code().then((code) => (this.code = code), report);
  }

  override render(): TemplateResult {
    if (!this.store.accounts.recovery)
      return html`<div class="narrow stack">
        <h1>Forgot your password?</h1>
        <section class="card stack">
          <p>Your teacher or an admin can give you a new one.</p>
          <p>
            An admin asks another admin, or whoever runs the server:
            <code translate="no">parlour server reset-password admin</code> prints a new one.
          </p>
        </section>
      </div>`;
    return html`<div class="narrow stack">
      <h1>Forgot your password?</h1>
      <section class="card stack">
        <h2>Players</h2>
        <p>Ask an admin of this device, who can give you a new one under Users.</p>
      </section>
      <form class="card stack" novalidate @submit=${this.#send}>
        <h2>Admins</h2>
        <p>
          Show that the site is yours: put a file named <code>recover.txt</code> beside the portal’s
          <code>index.html</code>, with this code in it. No data is lost.
        </p>
        <p class="code" translate="no">${this.code}</p>
        <div class="pairs">
          ${usernameField(this.#job)} ${newPasswordField({ label: 'New password' })}
        </div>
        ${this.#job.render()}
        <div class="actions"><button class="button primary">Set password</button></div>
      </form>
    </div>`;
  }
}
