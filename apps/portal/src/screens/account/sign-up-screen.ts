import { signUp } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { newPasswordField, profileFields, usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { store } from '../../state/store.js';
import { GuestScores } from './guest-scores.js';

@customElement('parlour-sign-up')
export class SignUpScreen extends Screen {
  readonly #guestScores = new GuestScores(this);
  readonly #job = new Job(this);

  readonly #send = this.#job.submit(async (fields) => {
    await signUp(store, {
      username: fields.username.trim(),
      password: fields.password,
      profile: fields,
    });
    location.hash = '#/';
    await this.#guestScores.claimIfAsked(fields);
  });

  override render(): TemplateResult {
    return html`<div class="narrow stack">
      <h1>Sign up</h1>
      <form class="card stack" novalidate @submit=${this.#send}>
        <p class="aside">
          An account keeps your scores and games apart from those of others on this device. It lives
          in this browser, and nothing is sent anywhere.
        </p>
        <div class="pairs">
          ${usernameField(this.#job, { hint: 'letters only' })} ${newPasswordField()}
        </div>
        <h2>About you <small>optional</small></h2>
        <div class="pairs">${profileFields()}</div>
        ${this.#guestScores.render()} ${this.#job.render()}
        <div class="actions">
          <button class="button primary">Sign up</button><a class="button" href="#/">Cancel</a>
        </div>
      </form>
    </div>`;
  }
}
