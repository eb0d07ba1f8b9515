import { icon, type IconNode } from '#ui';
import type { Member } from '#protocol';
import { html, svg, type TemplateResult } from 'lit';
import { Bot } from 'lucide';
import { encode } from 'uqr';

export function button(
  label: string,
  run: () => unknown,
  classes = '',
  picture?: IconNode,
): TemplateResult {
  return html`<button type="button" class="button ${classes}" @click=${run}>
    ${picture && icon(picture)}${label}
  </button>`;
}

export function iconButton(label: string, picture: IconNode, run: () => unknown): TemplateResult {
  return html`<button
    type="button"
    class="icon-button"
    aria-label=${label}
    title=${label}
    @click=${run}
  >
    ${icon(picture)}
  </button>`;
}

export const nameOf = ({ name }: Member): TemplateResult =>
  html`<bdi class="name" translate="no">${name}</bdi>`;

export function avatar({ id, name, computer }: Member): TemplateResult {
  return html`<span
    class="avatar"
    aria-hidden="true"
    translate="no"
    .style=${`background:var(--seat-${(id - 1) % 8})`}
    >${computer ? icon(Bot) : [...name][0]?.toUpperCase()}</span
  >`;
}

let drawn: { address: string; picture: TemplateResult } | undefined;

/** Always dark on white, since not every camera reads the reverse. */
export function qrCode(address: string): TemplateResult {
  if (drawn?.address !== address) {
    const { data, size } = encode(address, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    const path = svg`<path d=${squares.join('')} />`;
    const picture = html`<svg
      class="qr"
      viewBox="0 0 ${size} ${size}"
      role="img"
      aria-label="QR code of the link"
    >
      ${path}
    </svg>`;
    drawn = { address, picture };
  }
  return drawn.picture;
}

/** In two halves, and letter by letter for a screen reader. */
export const codeOf = (code: string): TemplateResult =>
  html`<p class="code" translate="no">
    <span class="unseen">The code is ${[...code].join(' ')}</span
    ><span aria-hidden="true"><span>${code.slice(0, 3)}</span><span>${code.slice(3)}</span></span>
  </p>`;
