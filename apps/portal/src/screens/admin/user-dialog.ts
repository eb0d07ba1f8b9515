import type { Account, Role } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { selectField, usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { newPasswordField } from '../../parts/password-field.js';
import { profileFields } from '../../parts/profile-fields.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { toast } from '../../state/notices.js';
import { rolesOf } from '../people/roles.js';

/**
 * Adds a user, or edits the one given.
 *
 * @fires closed
 */
@customElement('parlour-user-dialog')
export class UserDialog extends StoreElement {
  @property({ attribute: false }) user?: Account;
  readonly #job = new Job(this);

  readonly #send = this.#job.submit(async ({ username, password, role, ...profile }, form) => {
    const details = { username: username.trim(), password, role: role as Role, profile };
    await (this.user
      ? this.store.users.update(this.user.id, details)
      : this.store.users.add(details));
    toast(t(this.user ? '{username} saved.' : '{username} added.', { username: details.username }));
    closeDialog({ target: form });
  });

  override render(): TemplateResult {
    const { user } = this;
    const form = html`<form class="stack wide" novalidate @submit=${this.#send}>
      <div class="pairs">
        ${usernameField(this.#job, { value: user?.username, readonly: !!user, autocomplete: 'off' })}
        ${newPasswordField(user && { label: t('New password'), hint: t('or leave empty'), required: false, showLabel: t('Show new password') })}
        ${profileFields(user?.profile, false)}
        ${selectField(t('Role'), rolesOf(this.store), user?.role ?? 'user', undefined, 'role')}
      </div>
      ${this.#job.render()}
      <div class="actions">
        <button class="button primary">${t('Save')}</button>
        <button type="button" class="button" @click=${closeDialog}>${t('Cancel')}</button>
      </div>
    </form>`;
    return dialog(
      user ? t('Edit {username}', { username: user.username }) : t('Add a user'),
      form,
      () => this.dispatchEvent(new Event('closed')),
    );
  }
}
