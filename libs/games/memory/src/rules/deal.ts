import { shuffled, type Draw } from 'parlour/core';
import type { MemoryOptions } from './options.js';
import { ownCards, type Front } from './own-cards.js';
import { MOST_PAIRS } from './sizes.js';

const LETTERS = Array.from({ length: MOST_PAIRS }, (_, index) => String.fromCharCode(65 + index));

export const drawLetters = (count: number, random: Draw): string[] =>
  shuffled(LETTERS, random).slice(0, count);

/** Keeps as many own pairs as the board holds, so that a record has those and no others. */
export function pickPairs(options: MemoryOptions, random: Draw): MemoryOptions {
  const { rows, cols, cards } = options;
  return cards
    ? { ...options, cards: shuffled(cards, random).slice(0, (rows * cols) / 2) }
    : options;
}

/** The cards, row by row. Those that match have the same letter. */
export function deal(
  { rows, cols, cards: pairs }: MemoryOptions,
  random: Draw,
): { cards: string[]; fronts?: Front[] } {
  const count = Math.min((rows * cols) / 2, pairs?.length ?? Infinity);
  const letters = drawLetters(count, random);
  if (!pairs) return { cards: shuffled([...letters, ...letters], random) };
  const own = shuffled(ownCards(pairs.slice(0, count), letters), random);
  return { cards: own.map(([letter]) => letter), fronts: own.map(([, front]) => front) };
}
