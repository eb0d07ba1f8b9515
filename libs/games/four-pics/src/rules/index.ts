import type { Bots } from 'parlour/core';
import { builtIn } from '../puzzles/built-in.js';
import { drawGame } from './draw.js';
import { rules as bareRules, type FourPicsView } from './rules.js';

export type { FourPicsOptions } from './options.js';
export type { Pack, Picture, Puzzle } from './pack.js';
export type { FourPicsState, FourPicsView, PlayedWord } from './rules.js';

export const rules: typeof bareRules = {
  ...bareRules,
  draw: (options, random) => drawGame({ ...options, builtIn }, random),
};

/** Four Pics has no computer player. */
export const bots: Bots<FourPicsView> = {};
