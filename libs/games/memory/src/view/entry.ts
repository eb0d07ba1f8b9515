import { cellName, readCellName, type TextValues } from 'parlour/core';
import type { MemoryView } from '../rules/rules.js';
import type { Words } from './words.js';

/** A typed entry: the cards to turn, or the word that says what is wrong with it. */
export type Entry = { cards: string[] } | { problem: keyof Words; values?: TextValues };

/** Reads `E3`, `e3 b4` or `1312`. Two cards are checked together, so they go whole or not at all. */
export function readEntry(text: string, view: MemoryView): Entry {
  const { rows, cols, cards, turned } = view;
  const compact = text.replace(/[\s,]/g, '');
  // Set apart, the numbers can reach a tenth row or column.
  const apart = text.match(/\d+/g);
  const numbers = (apart?.length === 4 ? apart : [...compact]).map(Number);
  let names: string[];

  if (/^\d+$/.test(compact) && numbers.length === 4) {
    const place = numbers.findIndex((number, at) => number < 1 || number > (at % 2 ? cols : rows));
    if (place >= 0)
      return { problem: 'bad-number', values: { place, most: place % 2 ? cols : rows } };
    names = [0, 2].map((at) => cellName((numbers[at] - 1) * cols + numbers[at + 1] - 1, view));
  } else if (/^([a-z]\d+){1,2}$/i.test(compact)) {
    names = compact.toUpperCase().match(/\D\d+/g)!;
  } else {
    return { problem: 'bad-entry' };
  }

  for (const card of names) {
    const cell = readCellName(card, view);
    if (cards[cell] === undefined)
      return { problem: 'no-such-card', values: { card, last: cellName(cards.length - 1, view) } };
    if (cards[cell] !== null) return { problem: 'already-up', values: { card } };
  }
  if (names[0] === names[1]) return { problem: 'same-card', values: { card: names[0] } };
  if (names[1] && turned.length === 1) return { problem: 'one-more' };
  return { cards: names };
}
