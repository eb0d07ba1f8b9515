import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { textField, type TextField } from './fields.js';
import { LightElement } from './light-element.js';
import { showPassword } from './show-password.js';

@customElement('parlour-password')
export class PasswordField extends LightElement {
  @property({ attribute: false }) field!: TextField;
  @state() private shown = false;

  override render(): TemplateResult {
    const { field, shown } = this;
    return html`${textField({ ...field, type: shown ? 'text' : 'password' })}
    ${showPassword(shown, () => (this.shown = !shown), field.label.toLowerCase())}`;
  }
}

export function passwordField(field: TextField): TemplateResult {
  return html`<parlour-password .field=${field}></parlour-password>`;
}

export function newPasswordField(more?: Partial<TextField>): TemplateResult {
  return passwordField({
    name: 'password',
    label: 'Password',
    hint: '8 characters or more',
    autocomplete: 'new-password',
    required: true,
    ...more,
  });
}
