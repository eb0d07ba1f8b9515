import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Job } from '../../parts/job.js';
import { newPasswordField, passwordField } from '../../parts/password-field.js';
import { profileFields } from '../../parts/profile-fields.js';
import { Screen } from '../../parts/screen.js';
import { download } from '../../parts/share.js';
import { t } from '../../state/language.js';
import { toast } from '../../state/notices.js';
import { confirmDeletion } from './confirm-deletion.js';
import './own-classes.js';

@customElement('parlour-profile')
export class ProfileScreen extends Screen {
  readonly #details = new Job(this);
  readonly #password = new Job(this);
  readonly #data = new Job(this);

  readonly #saveDetails = this.#details.submit(async (fields) => {
    await this.store.accounts.updateProfile(fields);
    toast(t('Profile saved.'));
  });

  readonly #savePassword = this.#password.submit(async ({ current, password }, form) => {
    await this.store.accounts.changePassword(current, password);
    form.reset();
    toast(t('Password changed.'));
  });

  override render(): TemplateResult {
    const user = this.portal.user!;
    const exportData = (what: string, everything: boolean) => (): unknown =>
      this.#data.run(async () =>
        download(
          `${what}-${user.username}`,
          'json',
          await this.store.accounts.exportData(everything),
        ),
      );
    const leave = (): unknown =>
      this.#data.run(async () => {
        if (!(await confirmDeletion(this.store, user))) return;
        await this.store.accounts.deleteOwn();
        location.hash = '#/';
      });
    return html`<div class="narrow stack">
      <h1>${t('Profile')} <small translate="no">${user.username}</small></h1>
      <form class="card stack" novalidate @submit=${this.#savePassword}>
        <h2>${t('Password')}</h2>
        <input hidden autocomplete="username" .defaultValue=${user.username} />
        <div class="pairs">
          ${passwordField({ name: 'current', label: t('Current password'), showLabel: t('Show current password'), autocomplete: 'current-password', required: true })}
          ${newPasswordField({ label: t('New password'), showLabel: t('Show new password') })}
        </div>
        ${this.#password.render()}
        <div class="actions"><button class="button primary">${t('Change password')}</button></div>
      </form>
      <form class="card stack" novalidate @submit=${this.#saveDetails}>
        <h2>${t('About you')}</h2>
        <div class="pairs">${profileFields(user.profile)}</div>
        ${this.#details.render()}
        <div class="actions"><button class="button primary">${t('Save profile')}</button></div>
      </form>
      ${this.store.classes && user.role === 'user' ? html`<parlour-own-classes></parlour-own-classes>` : ''}
      <section class="card stack">
        <h2>${t('Your data')}</h2>
        <p class="aside">
          ${this.store.merges ? t('Give your results file to a teacher to join the class’s leaderboards.') : t('Your results file has your scores and their replays.')}
          ${t('The other file also has your profile, settings and unfinished games.')}
        </p>
        ${this.#data.render()}
        <div class="actions">
          <button class="button" @click=${exportData('results', false)}>
            ${t('Export my results')}
          </button>
          <button class="button" @click=${exportData('data', true)}>
            ${t('Export all my data')}
          </button>
          <button class="button danger" @click=${leave}>${t('Delete my account')}</button>
        </div>
      </section>
    </div>`;
  }
}
