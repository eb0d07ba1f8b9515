import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../state/language.js';
import { textField, type TextField } from './fields.js';
import { LightElement } from './light-element.js';
import { showPassword } from './show-password.js';

interface PasswordOptions extends TextField {
  /** Names its button, where a form has more than one. */
  showLabel?: string;
}

@customElement('parlour-password')
export class PasswordField extends LightElement {
  @property({ attribute: false }) field!: PasswordOptions;
  @state() private shown = false;

  override render(): TemplateResult {
    const { field, shown } = this;
    return html`${textField({ ...field, type: shown ? 'text' : 'password' })}
    ${showPassword(shown, () => (this.shown = !shown), field.showLabel)}`;
  }
}

export function passwordField(field: PasswordOptions): TemplateResult {
  return html`<parlour-password .field=${field}></parlour-password>`;
}

export function newPasswordField(more?: Partial<PasswordOptions>): TemplateResult {
  return passwordField({
    name: 'password',
    label: t('Password'),
    hint: t('8 characters or more'),
    autocomplete: 'new-password',
    required: true,
    ...more,
  });
}
