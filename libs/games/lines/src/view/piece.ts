import { html, type TemplateResult } from 'lit';
import type { Color, Piece, Shape } from '../rules/pieces.js';

const OUTLINES: Record<Shape, string> = {
  round: 'M20 4a15 15 0 1 0 .01 0z',
  square: 'M10 5.5h20q4 0 4 4v20q0 4-4 4H10q-4 0-4-4v-20q0-4 4-4z',
  triangle: 'M16.5 6Q20 0 23.5 6l12 21q3 6-4 6h-23q-7 0-4-6z',
};

/** A heart, waves and a cross, for players who cannot tell the colours apart. */
const MARKS: Record<Color, string> = {
  red: 'M20 23.5l-4-4.5a2.2 2.2 0 1 1 4-2.5a2.2 2.2 0 1 1 4 2.5z',
  blue: 'M14 17q3-3 6 0t6 0M14 22q3-3 6 0t6 0',
  green: 'M20 14v10m-5-5h10',
};

/** `ms` is the length of the animation that its classes give it. */
export function drawPiece(piece: Piece, classes = '', ms = 0): TemplateResult {
  const [color, shape] = piece.split(' ') as [Color, Shape];
  return html`<svg
    class="piece ${piece} ${classes}"
    part="piece"
    viewBox="0 0 40 40"
    aria-hidden="true"
    .style=${ms ? `animation-duration:${ms}ms` : ''}
  >
    <path class="side" d=${OUTLINES[shape]} />
    <path d=${OUTLINES[shape]} />
    <path fill="url(#gloss)" d=${OUTLINES[shape]} />
    <path class="mark" d=${MARKS[color]} />
  </svg>`;
}

/** The light that falls on every piece. It is drawn once. */
export const gloss = html`<svg class="unseen" aria-hidden="true">
  <radialGradient id="gloss" cx=".35" cy=".2" r=".75">
    <stop stop-color="#fff7" />
    <stop offset="1" stop-color="#fff0" />
  </radialGradient>
</svg>`;
