import { html, type TemplateResult } from 'lit';
import { readCellName } from 'parlour/core';
import type { Wording } from 'parlour/sdk';
import { perfectAverage } from '../coach/average.js';
import { findMisses, type Miss } from '../coach/misses.js';
import type { MemoryView } from '../rules/state.js';
import type { Words } from './words.js';

/** More links than this would bury the result. */
const MOST_LINKS = 60;

/** Reviews a game alone that has ended. `show` is for a link to a missed card. */
export function renderCoach(
  view: MemoryView,
  moves: readonly string[],
  text: Wording<Words>,
  show: (miss: Miss) => unknown,
): TemplateResult {
  const misses = findMisses(
    view.cards,
    moves.map((name) => readCellName(name, view)),
  );
  const average = perfectAverage(view.cards.length / 2).toFixed(1);
  const link = (miss: Miss): TemplateResult =>
    html`<button
      class="button"
      aria-label=${text('coach-link', { move: miss.move })}
      @click=${() => show(miss)}
    >
      ${miss.move}
    </button>`;

  return html`<div class="coach" part="coach">
    <p><b>${text('coach-average', { average: Number(average), moves: average })}</b></p>
    <p>${text(misses.length ? 'coach-missed' : 'coach-flawless')}</p>
    ${misses.length ? html`<div class="actions">${misses.slice(0, MOST_LINKS).map(link)}${misses[MOST_LINKS] && '…'}</div>` : ''}
  </div>`;
}
