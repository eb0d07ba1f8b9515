import { recover, recoveryCode } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { newPasswordField, usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { report, toast } from '../../state/notices.js';
import { store } from '../../state/store.js';

@customElement('parlour-recover')
export class RecoverScreen extends Screen {
  @state() private code = '';
  readonly #job = new Job(this);

  readonly #send = this.#job.submit(async ({ username, password }) => {
    const response = await fetch('recover.txt', { cache: 'no-store' }).catch(() => undefined);
    if (!response?.ok)
      throw new Error('There is no recover.txt beside the portal’s index.html yet.');
    await recover(store, await response.text(), username.trim(), password);
    location.hash = '#/';
    toast('Password changed. You can delete recover.txt now.');
  });

  protected override firstUpdated(): void {
    recoveryCode(store).then((code) => (this.code = code), report);
  }

  override render(): TemplateResult {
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
        <p class="code">${this.code}</p>
        <div class="pairs">
          ${usernameField(this.#job)} ${newPasswordField({ label: 'New password' })}
        </div>
        ${this.#job.render()}
        <div class="actions"><button class="button primary">Set password</button></div>
      </form>
    </div>`;
  }
}
