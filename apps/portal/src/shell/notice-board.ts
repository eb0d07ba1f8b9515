import type { Account } from '#protocol';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { t } from '../state/language.js';
import { notices, post } from '../state/notices.js';

/** What holds on every screen: a default password, trouble with storage, a new build. */
export function noticeBoard(user?: Account): TemplateResult {
  return html`<div class="notices" role="status">
      ${
        user?.defaultPassword
          ? html`<p class="notice default-password">
              <span>${t('This account still has its default password.')}</span>
              <a href="#/profile">${t('Change it')}</a>
            </p>`
          : ''
      }
      ${[...notices.standing].map(
        ([name, { text, action, urgent }]) =>
          html`<p class="notice ${urgent ? '' : 'waits'}">
            <span>${t(text)}</span>
            ${action ? html`<button class="link" @click=${action.run}>${t(action.label)}</button>` : ''}
            <button class="icon-button" aria-label=${t('Dismiss')} @click=${() => post(name)}>
              ${icon(X)}
            </button>
          </p>`,
      )}
    </div>
    <div class="toasts" role="status">${notices.toast ? html`<p>${notices.toast}</p>` : ''}</div>`;
}
