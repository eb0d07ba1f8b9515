import type { GridSize } from 'parlour/core';
import type { Front } from './own-cards.js';

/** Where a game of a teacher's set stands. */
export interface SetView {
  /** The board in play, counted from 1. */
  board: number;
  boards: number;
  /** On all the boards together. */
  pairs: number;
  lang?: string;
  /** For each card, 0 if it is an item's front and 1 if it is a back. A pair is one of each. */
  sides: number[];
  /** The pictures and sounds to have ready: this board's, and once it is cleared the next one's too. */
  media: Front[];
}

export interface MemoryView {
  rows: number;
  cols: number;
  /** Row by row: `null` when face down, else a text that is equal for the two cards of a pair. */
  cards: (string | null)[];
  /** With own cards or a set, what each card that is up shows. */
  fronts?: (Front | null)[];
  /** The seat that won each card. */
  owners: (number | null)[];
  /** The cards that are up but not won. With two, the game waits for them to turn back. */
  turned: number[];
  /** A move is two cards. */
  moves: number;
  turn: number;
  /** Pairs won, by seat. */
  scores: number[];
  /** All cards show, and `turned` are those that are picked. `cards` does not say which `fronts` match. */
  faceUp?: true;
  set?: SetView;
}

export interface SetPair {
  /** The item's id. */
  item: string;
  fronts: [Front, Front];
}

/** A move that tells whether its player knew an item. */
export interface Try {
  seat: number;
  item: string;
  right: boolean;
  confusedWith?: string;
}

export interface SetState {
  lang?: string;
  /** The size of a full board. */
  size: GridSize;
  boards: SetPair[][];
  /** The index of the board in play. */
  board: number;
  /** For each of its cards: its side, and its item's id. */
  sides: number[];
  items: string[];
  /** Those of its cards that were up in an earlier move. */
  seen: number[];
  tries: Try[];
}

export interface MemoryState extends Omit<MemoryView, 'set'> {
  /** Every card's face, also of those that are down. */
  cards: string[];
  fronts?: Front[];
  revealTime: number;
  /** When a miss turns back, or a cleared board gives way to the next. */
  turnBackAt: number | null;
  set?: SetState;
}
