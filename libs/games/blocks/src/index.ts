import { defineGame, type WithOptions } from 'parlour/sdk';
import build from 'virtual:parlour-game';
import type { BlocksOptions } from './rules/options.js';
import { BlocksGame } from './view/blocks-game.js';

defineGame(build, BlocksGame);

export type BlocksGameElement = WithOptions<BlocksGame, BlocksOptions>;

declare global {
  interface HTMLElementTagNameMap {
    'blocks-game': BlocksGameElement;
  }
}
