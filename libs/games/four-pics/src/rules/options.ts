import type { OptionSpec } from 'parlour/core';
import { readPack, type Pack } from './pack.js';

export interface FourPicsOptions {
  levels: number;
  player: string;
  /** In a record: the game's own puzzles, in the order of play. */
  pack: Pack | null;
  /** Answers to leave out while the pack has others. No record keeps them. */
  solved: string[] | null;
  /** How the element hands the built-in pack to its worker, whose script is too small to hold it. */
  builtIn: Pack | null;
}

const DATA = { kind: 'data', default: null, advanced: true } as const;

function readAnswers(given: unknown): unknown {
  if (!Array.isArray(given)) throw new Error('it must be a list of answers.');
  return given.map(String);
}

export const options: OptionSpec<FourPicsOptions> = {
  levels: { kind: 'integer', label: 'Words in a game', default: 10, min: 1, max: 50 },
  player: { kind: 'text', label: 'Your name', default: '', cosmetic: true },
  pack: { ...DATA, label: 'Own puzzles', parse: readPack },
  solved: { ...DATA, label: 'Answers to leave out', parse: readAnswers },
  // Cosmetic, because a daily game drops every other kind of option.
  builtIn: { ...DATA, label: '', cosmetic: true },
};
