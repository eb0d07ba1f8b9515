import type { Bots } from 'parlour/core';
import type { FourPicsView } from './rules.js';

export type { FourPicsOptions } from './options.js';
export type { Pack, Picture, Puzzle } from './pack.js';
export { rules, type FourPicsState, type FourPicsView, type PlayedWord } from './rules.js';

/** Four Pics has no computer player. */
export const bots: Bots<FourPicsView> = {};
