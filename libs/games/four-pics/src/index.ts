import { defineGame, type WithOptions } from 'parlour/sdk';
import build from 'virtual:parlour-game';
import type { FourPicsOptions } from './rules/options.js';
import { FourPicsGame } from './view/four-pics-game.js';

defineGame(build, FourPicsGame);

export type FourPicsGameElement = WithOptions<FourPicsGame, FourPicsOptions>;

declare global {
  interface HTMLElementTagNameMap {
    'four-pics-game': FourPicsGameElement;
  }
}
