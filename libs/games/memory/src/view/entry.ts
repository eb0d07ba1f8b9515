import { cellName, fillIn, readCellName } from 'parlour/core';
import type { Wording } from 'parlour/sdk';
import type { MemoryView } from '../rules/state.js';
import { NUMBER_IN_PARTS, numberParts, type Words } from './words.js';

/** A typed entry: the cards to turn, or what is wrong with it. */
export type Entry = { cards: string[] } | { problem: string };

/** Reads `E3`, `e3 b4` or `1312`. Two cards are checked together, so they go whole or not at all. */
export function readEntry(
  typed: string,
  view: MemoryView,
  text: Wording<Words>,
  strings?: Record<string, string> | null,
): Entry {
  const { rows, cols, cards, owners, turned, set, faceUp } = view;
  // A Japanese or Chinese keyboard may type wide letters and digits.
  const plain = typed.normalize('NFKC');
  const compact = plain.replace(/[\s,]/g, '');
  // Set apart, the numbers can reach a tenth row or column.
  const apart = plain.match(/\d+/g);
  const numbers = (apart?.length === 4 ? apart : [...compact]).map(Number);
  let names: string[];

  if (/^\d+$/.test(compact) && numbers.length === 4) {
    const place = numbers.findIndex((number, at) => number < 1 || number > (at % 2 ? cols : rows));
    if (place >= 0) {
      const which = text('ordinals').split(' ')[place];
      const [line, most] = place % 2 ? [text('column'), cols] : [text('row'), rows];
      const values = { place: place + 1, most, which, line };
      const inParts =
        !strings?.['bad-number'] && Object.keys(numberParts).some((key) => strings?.[key]);
      return { problem: inParts ? fillIn(NUMBER_IN_PARTS, values) : text('bad-number', values) };
    }
    names = [0, 2].map((at) => cellName((numbers[at] - 1) * cols + numbers[at + 1] - 1, view));
  } else if (/^([a-z]\d+){1,2}$/i.test(compact)) {
    names = compact.toUpperCase().match(/\D\d+/g)!;
  } else {
    return { problem: text('bad-entry') };
  }

  for (const card of names) {
    const cell = readCellName(card, view);
    if (cards[cell] === undefined)
      return { problem: text('no-such-card', { card, last: cellName(cards.length - 1, view) }) };
    if (owners[cell] !== null || (!faceUp && turned.includes(cell)))
      return { problem: text('already-up', { card }) };
  }
  if (names[0] === names[1]) return { problem: text('same-card', { card: names[0] }) };
  if (names[1] && turned.length === 1) return { problem: text('one-more') };
  const [side, other] = names.map((card) => set?.sides[readCellName(card, view)]);
  if (set && side === other) return { problem: text('same-side') };
  return { cards: names };
}
