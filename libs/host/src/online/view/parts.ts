import { icon, type IconNode } from '#ui';
import type { Member } from '#protocol';
import { html, svg, type TemplateResult } from 'lit';
import { Bot } from 'lucide';
import type { Translate } from 'parlour/core';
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

export function iconButton(
  label: string,
  picture: IconNode,
  run: () => unknown,
  classes = '',
): TemplateResult {
  return html`<button
    type="button"
    class="icon-button ${classes}"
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

let drawn: { address: string; size: number; path: string } | undefined;

/** Always dark on white, since not every camera reads the reverse. */
export function qrCode(address: string, t: Translate): TemplateResult {
  if (drawn?.address !== address) {
    const { data, size } = encode(address, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    drawn = { address, size, path: squares.join('') };
  }
  return html`<svg
    class="qr"
    viewBox="0 0 ${drawn.size} ${drawn.size}"
    role="img"
    aria-label=${t('QR code of the link')}
  >
    ${svg`<path d=${drawn.path} />`}
  </svg>`;
}

/** In two halves, and letter by letter for a screen reader. */
export const codeOf = (code: string, t: Translate): TemplateResult =>
  html`<p class="code" translate="no">
    <span class="unseen">${t('The code is {letters}', { letters: [...code].join(' ') })}</span
    ><span aria-hidden="true" dir="ltr"
      ><span>${code.slice(0, 3)}</span><span>${code.slice(3)}</span></span
    >
  </p>`;
