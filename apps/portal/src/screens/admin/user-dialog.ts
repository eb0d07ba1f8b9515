import { addUser, updateUser, type Account, type Role } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { newPasswordField, profileFields, selectField, usernameField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { LightElement } from '../../parts/light-element.js';
import { toast } from '../../state/notices.js';
import { store } from '../../state/store.js';

/**
 * Adds a user, or edits the one given.
 *
 * @fires closed
 */
@customElement('parlour-user-dialog')
export class UserDialog extends LightElement {
  @property({ attribute: false }) user?: Account;
  readonly #job = new Job(this);

  readonly #send = this.#job.submit(async ({ username, password, role, ...profile }, form) => {
    const details = { username: username.trim(), password, role: role as Role, profile };
    await (this.user ? updateUser(store, this.user.id, details) : addUser(store, details));
    toast(`${details.username} ${this.user ? 'saved' : 'added'}.`);
    closeDialog({ target: form });
  });

  override render(): TemplateResult {
    const { user } = this;
    const form = html`<form class="stack wide" novalidate @submit=${this.#send}>
      <div class="pairs">
        ${usernameField(this.#job, { value: user?.username, readonly: !!user, autocomplete: 'off' })}
        ${newPasswordField(user && { label: 'New password', hint: 'or leave empty', required: false })}
        ${profileFields(user?.profile, false)}
        ${selectField(
          'Role',
          [
            ['user', 'User'],
            ['admin', 'Admin'],
          ],
          user?.role ?? 'user',
          undefined,
          'role',
        )}
      </div>
      ${this.#job.render()}
      <div class="actions">
        <button class="button primary">Save</button>
        <button type="button" class="button" @click=${closeDialog}>Cancel</button>
      </div>
    </form>`;
    return dialog(user ? `Edit ${user.username}` : 'Add a user', form, () =>
      this.dispatchEvent(new Event('closed')),
    );
  }
}
