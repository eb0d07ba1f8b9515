import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from 'parlour/core';
import { button } from './parts.js';

export interface EntryForm {
  t: Translate;
  title: string;
  /** The one thing that is asked for. */
  field: 'name' | 'code';
  value: string;
  hint: string;
  problem?: string;
  submit(text: string): void;
  /** For a guest who could sign in instead. */
  signIn?(): void;
  cancel(): void;
}

export function entryForm({
  t,
  title,
  field,
  value,
  hint,
  problem,
  submit,
  signIn,
  cancel,
}: EntryForm): TemplateResult {
  const isCode = field === 'code';
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    submit((event.target as HTMLFormElement).querySelector('input')!.value.trim());
  };
  return html`<form class="sheet narrow" @submit=${send}>
    <h2 tabindex="-1">${title}</h2>
    <label class="field"
      >${t(isCode ? 'Code@@of a room' : 'Your name')}<input
        class="input ${isCode ? 'code-input' : ''}"
        name=${field}
        dir=${isCode ? 'ltr' : nothing}
        required
        autocomplete=${isCode ? 'off' : 'nickname'}
        autocapitalize=${isCode ? 'characters' : 'words'}
        spellcheck="false"
        enterkeyhint="go"
        aria-describedby="hint"
        .defaultValue=${value}
    /></label>
    <p class="aside" id="hint">${hint}</p>
    ${problem ? html`<p class="problem" role="alert">${problem}</p>` : ''}
    <div class="actions">
      <button class="button primary">${t(isCode ? 'Join@@a room' : 'Continue')}</button>
      ${signIn && button(t('Sign in'), signIn)} ${button(t('Cancel'), cancel)}
    </div>
  </form>`;
}

export function messageSheet(title: string, text: string, actions: unknown): TemplateResult {
  return html`<div class="sheet narrow">
    <h2 tabindex="-1">${title}</h2>
    <p>${text}</p>
    <div class="actions">${actions}</div>
  </div>`;
}
