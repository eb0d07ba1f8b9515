import { html, type TemplateResult } from 'lit';
import { t } from '../state/language.js';

/** Nothing where there is only one page. */
export function pager(
  page: number,
  more: boolean,
  go: (page: number) => unknown,
): TemplateResult | '' {
  if (!page && !more) return '';
  return html`<div class="actions pager">
    <button class="button" ?disabled=${!page} @click=${() => go(page - 1)}>
      ${t('Previous@@page')}
    </button>
    <span>${t('Page {page, number}', { page: page + 1 })}</span>
    <button class="button" ?disabled=${!more} @click=${() => go(page + 1)}>
      ${t('Next@@page')}
    </button>
  </div>`;
}
