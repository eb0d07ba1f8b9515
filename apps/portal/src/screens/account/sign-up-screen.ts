import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Lock } from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import { classCodeField, usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { newPasswordField } from '../../parts/password-field.js';
import { profileFields } from '../../parts/profile-fields.js';
import { Screen } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { report } from '../../state/notices.js';
import { visit } from '../../state/visit.js';
import { GuestScores } from './guest-scores.js';
import './own-classes.js';

@customElement('parlour-sign-up')
export class SignUpScreen extends Screen {
  readonly #guestScores = new GuestScores(this, () => this.store);
  readonly #hints = new Live(this, () => this.store.accounts.hints());
  readonly #job = new Job(this);
  /** A guest who came from a game goes back to it. */
  readonly #playing = visit.playing;

  readonly #send = this.#job.submit(async (fields) => {
    await this.store.accounts.signUp({
      username: fields.username.trim(),
      password: fields.password,
      classCode: fields.classCode,
      profile: fields,
    });
    const data = await this.store.play.current();
    const { game, slot = '' } = this.#playing ?? {};
    const midGame = game && (await data.adoptGuestRound({ game, slot, holder: '' }).catch(report));
    location.hash = midGame ? this.#back : '#/';
    await this.#guestScores.claimIfAsked(fields);
  });

  get #back(): string {
    return this.#playing?.link ?? '#/';
  }

  override render(): TemplateResult {
    const { signUp } = this.#hints.value ?? {};
    const { classes } = this.store;
    const code = this.route.query.get('class') ?? '';
    if (code && classes && this.portal.user?.role === 'user')
      return html`<div class="narrow stack">
        <h1>${t('Join a class')}</h1>
        <parlour-own-classes .code=${code}></parlour-own-classes>
      </div>`;
    if (signUp === 'closed')
      return emptyState(
        Lock,
        t('Sign-up is closed'),
        t('Ask your teacher or an admin for an account.'),
        html`<a class="button primary" href=${this.#back}>${t('Back to the games')}</a>`,
        1,
      );
    return html`<div class="narrow stack">
      <h1>${t('Sign up')}</h1>
      <form class="card stack" novalidate @submit=${this.#send}>
        <p class="aside">
          ${classes ? t('An account keeps your scores and games on this server, for any device that you sign in on. Others see only your name and your scores.') : t('An account keeps your scores and games apart from those of others on this device. It lives in this browser, and nothing is sent anywhere.')}
        </p>
        <div class="pairs">
          ${usernameField(this.#job, { hint: t('letters only') })} ${newPasswordField()}
          ${classes ? classCodeField(code, signUp === 'open' ? t('if you have one') : undefined) : ''}
        </div>
        <h2>${t('About you')} <small>${t('optional')}</small></h2>
        <div class="pairs">${profileFields()}</div>
        ${this.#guestScores.render()} ${this.#job.render()}
        <div class="actions">
          <button class="button primary">${t('Sign up')}</button
          ><a class="button" href=${this.#back}>${t('Cancel')}</a>
        </div>
      </form>
    </div>`;
  }
}
