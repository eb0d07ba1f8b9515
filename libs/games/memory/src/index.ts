import { defineGame, type WithOptions } from 'parlour/sdk';
import build from 'virtual:parlour-game';
import type { MemoryOptions } from './rules/options.js';
import { MemoryGame } from './view/memory-game.js';

defineGame(build, MemoryGame);

export type MemoryGameElement = WithOptions<MemoryGame, MemoryOptions>;

declare global {
  interface HTMLElementTagNameMap {
    'memory-game': MemoryGameElement;
  }
}
