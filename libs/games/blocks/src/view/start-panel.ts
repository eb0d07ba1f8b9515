import { html, type TemplateResult } from 'lit';
import { formatScore, type Panel } from 'parlour/sdk';
import { bindingsOf, type Command } from '../rules/keys.js';
import { UNITS } from '../rules/modes.js';
import type { Mode } from '../rules/options.js';
import type { BlocksGame } from './blocks-game.js';

const TAUGHT: Command[] = ['left', 'right', 'cw', 'drop', 'hold'];

/** What a new game waits behind: the modes, each with the player's best, and the main keys. */
export function startPanel(game: BlocksGame): Panel {
  const { table, options } = game;
  const modes = table.layers.given.daily ? [options.mode] : (Object.keys(UNITS) as Mode[]);
  const bindings = bindingsOf(options.keys);

  const modeButton = (mode: Mode): TemplateResult => {
    const score = game.welcome.bests?.[mode];
    const best = score !== undefined && formatScore({ score, unit: UNITS[mode] });
    const choose = (): unknown =>
      mode !== options.mode &&
      table.inTurn(() => table.choose({ mode }, true)).catch((error: Error) => table.fail(error));
    return html`<button
      class="mode"
      part="mode"
      aria-pressed=${mode === options.mode}
      @click=${choose}
    >
      <b>${game.text(mode)}</b> <span>${game.text(`about-${mode}`)}</span>
      ${best ? html`<small>${game.text('mode-best', { score: best })}</small>` : ''}
    </button>`;
  };
  const lesson = (command: Command): unknown =>
    bindings[command].length && (command !== 'hold' || options.mode !== 'classic')
      ? html`<span
          ><kbd>${game.keyNames.of(bindings[command][0])}</kbd> ${game.text(command)}</span
        >`
      : '';

  return {
    name: 'start',
    title: game.build.title,
    body: html`<div class="modes">${modes.map(modeButton)}</div>
      <p class="lessons">${TAUGHT.map(lesson)}</p>`,
    actions: [
      { label: game.text('start'), run: () => game.resume() },
      game.action('autoplay', () => game.adviser.watch(true), 'demo'),
    ],
  };
}
