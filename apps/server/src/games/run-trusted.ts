import { compileFunction } from 'node:vm';
import type { GameScript } from './rules-jobs.js';

/** Runs the `rules.js` of one of our own games, on this thread. */
export const runTrusted = (script: string): GameScript =>
  compileFunction(`${script}\n;return parlourGame`)() as GameScript;
