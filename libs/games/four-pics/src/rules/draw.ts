import { LIMITS, ParlourError, shuffled, type Draw } from 'parlour/core';
import allLanguages from '../puzzles/all-languages.js';
import { dealBank } from './bank.js';
import { fingerprint } from './fingerprint.js';
import { lettersOf, plain } from './letters.js';
import type { FourPicsOptions } from './options.js';
import type { BuiltInPack, Pack, Puzzle } from './pack.js';
import { languageToDeal } from './puzzle-language.js';

/** The rest of a record needs room too. */
const LARGEST_DEAL = LIMITS.size - 100_000;

/** Unsolved puzzles first, from easy to hard, each grade with its share of the game. */
export function pickPuzzles<Item extends Pick<Puzzle, 'answer' | 'grade'>>(
  all: Item[],
  wanted: number,
  solved: string[],
  random: Draw,
): Item[] {
  const count = Math.min(wanted, all.length);
  const known = new Set(solved.map(plain));
  const order = shuffled(all, random);
  const fresh = order.filter(({ answer }) => !known.has(plain(answer)));
  const pool = fresh.length < count ? [...new Set([...fresh, ...order])].slice(0, count) : fresh;
  pool.sort((one, other) => one.grade - other.grade);
  return Array.from(
    { length: count },
    (_, level) => pool[Math.floor(((level + 0.5) * pool.length) / count)],
  );
}

/** Deals one game: its puzzles with their banks, which is all that its record needs of the pack. */
export function drawGame(
  options: FourPicsOptions,
  random: Draw,
  content: Pack & Pick<BuiltInPack, 'languages'> = allLanguages,
): FourPicsOptions {
  const kept = { ...options, solved: null, autoLanguage: null };
  // A set is in the record whole, and is dealt as it is played.
  if (options.set) return { ...kept, pack: null };
  // An element hands over only the pack of the language that is wanted.
  const { title, lang, puzzles } =
    options.pack ?? content.languages?.[languageToDeal(options)] ?? content;
  const answers = puzzles
    .map(({ answer }) => answer)
    .sort()
    .join();
  const packLetters = lettersOf(answers);
  const accents = options.accents && !!options.pack;
  // An own pack's seed must deal the banks that it always has.
  const rudeIn = options.pack ? undefined : lang;
  const pack: Pack = {
    format: 1,
    title,
    ...(lang && { lang }),
    puzzles: pickPuzzles(puzzles, options.levels, options.solved ?? [], random).map((puzzle) => ({
      answer: puzzle.answer,
      hint: puzzle.hint,
      grade: puzzle.grade,
      pictures: shuffled(puzzle.pictures, random),
      bank: dealBank(puzzle, packLetters, random, lang, accents, rudeIn),
    })),
    ...(options.pack && { source: fingerprint(answers) }),
  };
  if (JSON.stringify(pack).length > LARGEST_DEAL) {
    throw new ParlourError('bad-option', 'pack: the puzzles of one game must be under 4.9 MB.');
  }
  return { ...kept, pack, accents };
}
