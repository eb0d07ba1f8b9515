import { html, type TemplateResult } from 'lit';
import { SHAPES, type Kind } from '../rules/pieces.js';

function miniature(kind: Kind): TemplateResult {
  const top = kind === 'I' ? 1 : 0;
  return html`<div
    class="miniature"
    role="img"
    aria-label=${kind}
    .style=${`--paint:var(--${kind})`}
  >
    ${SHAPES[kind][0].map(
      ([row, column]) => html`<i .style=${`grid-area:${row - top + 1}/${column + 1}`}></i>`,
    )}
  </div>`;
}

/** The held piece or the next ones, beside the well. */
export function tray(name: string, label: string, kinds: Kind[], spent = false): TemplateResult {
  return html`<div class="tray ${name} ${spent ? 'spent' : ''}" part="tray ${name}">
    <p>${label}</p>
    ${kinds.map(miniature)}
  </div>`;
}
