import { html, type TemplateResult } from 'lit';

/** Nothing where there is only one page. */
export function pager(
  page: number,
  more: boolean,
  go: (page: number) => unknown,
): TemplateResult | '' {
  if (!page && !more) return '';
  return html`<div class="actions pager">
    <button class="button" ?disabled=${!page} @click=${() => go(page - 1)}>Previous</button>
    <span>Page ${page + 1}</span>
    <button class="button" ?disabled=${!more} @click=${() => go(page + 1)}>Next</button>
  </div>`;
}
