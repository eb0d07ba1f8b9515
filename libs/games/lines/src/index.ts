import { defineGame, type WithOptions } from 'parlour/sdk';
import build from 'virtual:parlour-game';
import type { LinesOptions } from './rules/options.js';
import { LinesGame } from './view/lines-game.js';

defineGame(build, LinesGame);

export type LinesGameElement = WithOptions<LinesGame, LinesOptions>;

declare global {
  interface HTMLElementTagNameMap {
    'lines-game': LinesGameElement;
  }
}
