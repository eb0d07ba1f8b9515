import { icon, type IconNode } from '#ui';
import { html, type TemplateResult } from 'lit';
import { CloudOff } from 'lucide';
import { t } from '../state/language.js';

/** Stands where content would: nothing yet, or something wrong. At level 1 it is the whole screen. */
export function emptyState(
  picture: IconNode,
  title: string,
  text: unknown,
  actions: unknown = '',
  level: 1 | 2 | 3 = 2,
): TemplateResult {
  return html`<div class="empty">
    <span class="medal">${icon(picture)}</span>
    <p class="heading" role="heading" aria-level=${level}>${title}</p>
    <p>${text}</p>
    <div class="actions">${actions}</div>
  </div>`;
}

export function loading(text = t('Setting up…')): TemplateResult {
  return html`<div class="empty loading">
    <img src="icon.svg" alt="" width="48" height="48" />
    <p>${text}</p>
  </div>`;
}

/** For a part of the portal that did not arrive. A failed `import()` stays failed until the page is loaded again. */
export function notLoaded(): TemplateResult {
  const retry = html`<button class="button primary" @click=${() => location.reload()}>
    ${t('Retry')}
  </button>`;
  return emptyState(
    CloudOff,
    t('This page did not load'),
    t('Check the connection, and try again.'),
    retry,
    1,
  );
}
