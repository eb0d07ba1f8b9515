// Built into `coach.js`, which the element loads on need.
import type { html as litHtml, TemplateResult } from 'lit';
import { cellName, readCellName } from 'parlour/core';
import type { MemoryGame } from '../view/memory-game.js';
import { perfectAverage } from './average.js';
import { findMisses, type Miss } from './misses.js';

/** More links than this would bury the result. */
const MOST_LINKS = 60;

/** Reviews the game that has just ended. `html` is the element's, since a second Lit would be dead weight. */
export function renderCoach(
  game: MemoryGame,
  html: typeof litHtml,
  pointAt: (card: number) => void,
): TemplateResult {
  const view = game.view!;
  const turned = game.table.session.record!.moves.map(([, name]) => readCellName(name, view));
  const misses = findMisses(view.cards, turned);
  const average = perfectAverage(view.cards.length / 2).toFixed(1);

  async function show({ move, card, twin, seen }: Miss): Promise<void> {
    await game.seek(move * 2);
    pointAt(twin);
    game.say(
      game.text('coach-lesson', {
        move,
        seen,
        card: cellName(card, view),
        twin: cellName(twin, view),
      }),
    );
  }

  const link = (miss: Miss): TemplateResult =>
    html`<button
      class="button"
      aria-label=${game.text('coach-link', { move: miss.move })}
      @click=${() => show(miss)}
    >
      ${miss.move}
    </button>`;

  return html`<div class="coach" part="coach">
    <p><b>${game.text('coach-average', { moves: average })}</b></p>
    <p>${game.text(misses.length ? 'coach-missed' : 'coach-flawless')}</p>
    ${misses.length ? html`<div class="actions">${misses.slice(0, MOST_LINKS).map(link)}${misses[MOST_LINKS] && '…'}</div>` : ''}
  </div>`;
}
