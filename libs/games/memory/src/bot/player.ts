import { cellName, createRandom, type BotMaker } from 'parlour/core';
import type { MemoryView } from '../rules/state.js';

export interface Temperament {
  /** The chance in 100 that a card slips its mind with each move, so that older cards fade. */
  forgets?: number;
  /** The chance in 100 that it reaches for the neighbour of a card that it remembers. */
  mistakes?: number;
  /** Whether to follow a new first card with a known one, given what was known before the move. */
  holdsBack?(pairsLeft: number, singlesKnown: number): boolean;
}

/** A player who takes the pairs that it remembers, and otherwise turns cards that it does not know. */
export function player({
  forgets = 0,
  mistakes = 0,
  holdsBack,
}: Temperament): BotMaker<MemoryView> {
  return (seed) => {
    const random = createRandom(seed).below;
    const pick = (cards: number[]): number | undefined => cards[random(cards.length || 1)];
    const remembered = new Map<number, string>();
    let view: MemoryView | undefined;

    function chooseCard({ cards, turned, cols, scores, set }: MemoryView): number {
      const mayPair = (one: number, other: number): boolean =>
        set ? set.sides[one] !== set.sides[other] : one !== other;
      const down = [...cards.keys()].filter(
        (card) => cards[card] === null && mayPair(card, turned[0]),
      );
      const known = down.filter((card) => remembered.has(card));
      const unknown = down.filter((card) => !remembered.has(card));
      const twinOf = (card: number): number | undefined =>
        known.find(
          (other) => mayPair(other, card) && remembered.get(other) === remembered.get(card),
        );

      if (!turned.length) return known.find((card) => twinOf(card) !== undefined) ?? pick(unknown)!;
      const twin = twinOf(turned[0]);
      if (twin === undefined) {
        // The strategy is worked out for two, and for cards of which any two may be a pair.
        const wary =
          scores.length === 2 && !set && holdsBack?.((down.length + 1) / 2, known.length);
        return pick(wary ? known : unknown)!;
      }
      const distance = (card: number): number =>
        Math.hypot(
          (card % cols) - (twin % cols),
          Math.floor(card / cols) - Math.floor(twin / cols),
        );
      const slip =
        random(100) < mistakes ? pick(down.filter((card) => distance(card) === 1)) : twin;
      return slip ?? twin;
    }

    return {
      see(next) {
        if (next.moves !== view?.moves) {
          for (const card of remembered.keys()) if (random(100) < forgets) remembered.delete(card);
        }
        if (next.set?.board !== view?.set?.board) remembered.clear();
        view = next;
        for (const card of next.turned) remembered.set(card, next.cards[card]!);
      },
      choose: () =>
        view && view.turned.length < 2 && view.cards.includes(null)
          ? [cellName(chooseCard(view), view)]
          : [],
    };
  };
}
