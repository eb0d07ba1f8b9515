// What the moves of a game say about a set's items.
import type { ItemReport } from 'parlour/core';
import { nameOf } from './own-cards.js';
import type { MemoryState, SetState, Try } from './state.js';

/** A picture or a sound with no description goes by its other side. */
function wordsOn({ boards, board, items, sides }: SetState, card: number): string {
  const names = boards[board].find(({ item }) => item === items[card])!.fronts.map(nameOf);
  return names[sides[card]] || names[1 - sides[card]];
}

/** None for a miss that the player could not have avoided. */
function tryOf(state: MemoryState, first: number, second: number): Try | undefined {
  const { cards, owners, faceUp, turn: seat } = state;
  const { sides, items, seen } = state.set!;
  // Items that share a side may be paired crosswise. By its front, each is right just once.
  if (cards[first] === cards[second])
    return { seat, item: items[sides[first] ? second : first], right: true };

  const isKnown = (card: number): boolean => faceUp || seen.includes(card);
  const isPartner = (card: number): boolean =>
    cards[card] === cards[first] && sides[card] !== sides[first] && owners[card] === null;
  if (![...cards.keys()].some((card) => isPartner(card) && isKnown(card))) return;
  // A card that was never up was not chosen for what it shows.
  const confusedWith = isKnown(second) ? wordsOn(state.set!, second) : undefined;
  return { seat, item: items[first], right: false, confusedWith };
}

/** The set's state after a move of these two cards. */
export function withMove(state: MemoryState, first: number, second: number): SetState {
  const set = state.set!;
  return {
    ...set,
    seen: [...new Set([...set.seen, first, second])],
    tries: set.tries.concat(tryOf(state, first, second) ?? []),
  };
}

export function report({ set }: MemoryState, seat = 0): ItemReport[] {
  const reports = new Map<string, ItemReport>();
  for (const { item, right, confusedWith } of set?.tries.filter((one) => one.seat === seat) ?? []) {
    const entry = reports.get(item) ?? { item, right: 0, wrong: 0 };
    entry[right ? 'right' : 'wrong']++;
    if (confusedWith) (entry.confusedWith ??= []).push(confusedWith);
    reports.set(item, entry);
  }
  return [...reports.values()];
}
