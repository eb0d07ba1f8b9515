import { ensure, setOption, type GameSet, type OptionSpec } from 'parlour/core';
import { readPack, type Pack } from './pack.js';
import { PUZZLE_LANGUAGES, type PuzzleLanguage } from './puzzle-language.js';
import type { Field } from './set-puzzles.js';

export interface FourPicsOptions {
  levels: number;
  player: string;
  /** The date on the scoresheet, as `2030-01-31`. */
  date?: string | null;
  /** In a record: the game's own puzzles, in the order of play. */
  pack: Pack | null;
  /** Answers to leave out while the pack has others. No record keeps them. */
  solved: string[] | null;
  /** The language of the built-in puzzles. In a record, `pack.lang` has the one that was dealt. */
  puzzleLanguage?: PuzzleLanguage | 'auto';
  /** The player's language, as a tag, which `auto` follows. No record keeps it. */
  autoLanguage?: string | null;
  /** In an own pack or a set, a letter is right only with its accents. */
  accents?: boolean;
  /** A teacher's set, which is played whole, in place of a pack. */
  set?: GameSet<Field> | null;
  /** @deprecated It is no option, and has no effect. */
  builtIn: Pack | null;
}

const DATA = { kind: 'data', default: null, advanced: true } as const;

function readAnswers(given: unknown): unknown {
  if (!Array.isArray(given)) throw new Error('it must be a list of answers.');
  return given.map(String);
}

function readDate(given: unknown): unknown {
  const isDate = typeof given === 'string' && new Date(given).toJSON()?.slice(0, 10) === given;
  ensure(isDate, 'it must be a date such as 2030-01-31.');
  return given;
}

export const options: OptionSpec<Omit<FourPicsOptions, 'builtIn'>> = {
  levels: { kind: 'integer', label: 'Words in a game', default: 10, min: 1, max: 50 },
  puzzleLanguage: {
    kind: 'choice',
    label: 'Language of the words',
    default: 'auto',
    values: { auto: 'Automatic', ...PUZZLE_LANGUAGES },
  },
  autoLanguage: { ...DATA, label: 'The player’s language', parse: String },
  player: { kind: 'text', label: 'Your name', default: '', cosmetic: true },
  date: { ...DATA, label: 'Date on the scoresheet', cosmetic: true, parse: readDate },
  pack: { ...DATA, label: 'Own puzzles', parse: readPack },
  solved: { ...DATA, label: 'Answers to leave out', parse: readAnswers },
  accents: { kind: 'flag', label: 'Accents count', default: false, advanced: true },
  set: setOption,
};
