import { checkUsername } from '#protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../state/language.js';
import type { Job } from './job.js';
import { explain } from './wording.js';

export interface TextField {
  name: string;
  label: string;
  type?: string;
  autocomplete?: string;
  value?: string;
  hint?: string;
  required?: boolean;
  readonly?: boolean;
  typed?(field: HTMLInputElement): void;
}

/** A field of a form that is read when it is sent. Its length is checked then, so nothing is cut off unseen. */
export function textField({
  name,
  label,
  type = 'text',
  autocomplete = 'off',
  value = '',
  hint,
  required,
  readonly,
  typed,
}: TextField): TemplateResult {
  const exact = name === 'username' || autocomplete.endsWith('password');
  return html`<label class="field">
    <span>${label}${hint ? html` <small>${hint}</small>` : ''}</span>
    <input
      class="input"
      name=${name}
      type=${type}
      autocomplete=${autocomplete}
      autocapitalize=${exact ? 'none' : nothing}
      spellcheck="false"
      .defaultValue=${value}
      ?required=${required}
      ?readonly=${readonly}
      @input=${(event: Event) => typed?.(event.target as HTMLInputElement)}
    />
  </label>`;
}

/** Says so as soon as something other than a letter is typed. */
export function usernameField(job: Job, more?: Partial<TextField>): TemplateResult {
  const typed = (field: HTMLInputElement): void => {
    try {
      if (field.value) checkUsername(field.value);
      job.tell('');
    } catch (error) {
      job.tell(explain(error), field);
    }
  };
  return textField({
    name: 'username',
    label: t('Username'),
    autocomplete: 'username',
    required: true,
    typed,
    ...more,
  });
}

export function selectField(
  label: string,
  choices: [value: string, label: string][],
  value: string | undefined,
  change?: (value: string) => void,
  name?: string,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <select
      class="input"
      name=${name ?? nothing}
      ?disabled=${!choices.length}
      @change=${(event: Event) => change?.((event.target as HTMLSelectElement).value)}
    >
      ${choices.length ? choices.map(([choice, text]) => html`<option value=${choice} .selected=${choice === value}>${text}</option>`) : html`<option>${t('None yet')}</option>`}
    </select>
  </label>`;
}

export const classCodeField = (value: string, hint = t('from your teacher')): TemplateResult =>
  textField({ name: 'classCode', label: t('Class code'), hint, value });
