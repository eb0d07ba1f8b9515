import {
  cellName,
  readCellName,
  refusalsFrom,
  type Env,
  type Refusal,
  type Result,
  type Rules,
} from 'parlour/core';
import { deal, pickPairs } from './deal.js';
import { conflict, options, type MemoryOptions } from './options.js';
import { picturesApart, type Front } from './own-cards.js';
import { refusals } from './refusals.js';
import { isRanked, seats } from './seats.js';

export interface MemoryView {
  rows: number;
  cols: number;
  /** Row by row: `null` when face down, else a text that is equal for the two cards of a pair. */
  cards: (string | null)[];
  /** With own cards, what each card that is up shows. */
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
}

export interface MemoryState extends MemoryView {
  /** Every card's face, also of those that are down. */
  cards: string[];
  fronts?: Front[];
  revealTime: number;
  turnBackAt: number | null;
}

const refuse = refusalsFrom(refusals);

function setup(options: MemoryOptions, { random }: Env): MemoryState {
  const { rows, cols, revealTime } = options;
  const { cards, fronts } = deal(options, random);
  return {
    rows,
    cols,
    cards,
    fronts,
    owners: cards.map(() => null),
    turned: [],
    moves: 0,
    turn: 0,
    scores: seats(options).map(() => 0),
    revealTime,
    turnBackAt: null,
  };
}

const isUp = ({ owners, turned }: MemoryState, card: number): boolean =>
  owners[card] !== null || turned.includes(card);

const isOver = ({ scores, cards }: MemoryState): boolean =>
  scores.reduce((sum, pairs) => sum + pairs) * 2 === cards.length;

function turnCard(state: MemoryState, name: string, { now }: Env): MemoryState | Refusal {
  const card = readCellName(name, state);
  if (card < 0 || card >= state.cards.length) {
    return refuse('no-such-card', { card: name, last: cellName(state.cards.length - 1, state) });
  }
  if (isUp(state, card)) return refuse('already-up', { card: cellName(card, state) });
  if (state.turnBackAt !== null) return refuse('wait');
  if (!state.turned.length) return { ...state, turned: [card] };

  const [first] = state.turned;
  const moves = state.moves + 1;
  if (state.cards[first] !== state.cards[card]) {
    return { ...state, moves, turned: [first, card], turnBackAt: now + state.revealTime };
  }
  const owners = state.owners.slice();
  const scores = state.scores.slice();
  owners[first] = owners[card] = state.turn;
  scores[state.turn]++;
  return { ...state, moves, turned: [], owners, scores };
}

function turnBack(state: MemoryState): MemoryState {
  return { ...state, turned: [], turnBackAt: null, turn: (state.turn + 1) % state.scores.length };
}

function result(state: MemoryState, options: MemoryOptions, seat = 0): Result {
  const { rows, cols, level } = options;
  const players = state.scores.length;
  const size = `${rows}x${cols}`;
  const label = `${rows}×${cols}`;
  const rankable = isOver(state) && isRanked(options);
  if (players === 1) {
    return {
      board: `solo-${size}`,
      label: `${label}, alone`,
      order: 'low',
      unit: 'moves',
      score: state.moves,
      rankable,
    };
  }
  const rival = isRanked(options) ? level : 'friend';
  return {
    board: `${rival}-${size}${players > 2 ? `-${players}-players` : ''}`,
    label: `${label}, against ${rival}${players > 2 ? `, ${players} players` : ''}`,
    order: 'high',
    unit: 'pairs',
    score: state.scores[seat],
    rankable,
  };
}

export const rules: Rules<MemoryOptions, MemoryState, MemoryView> = {
  id: 'memory',
  version: 1,
  options,
  daily: { rows: 4, cols: 6 },
  conflict,
  seats,
  // For programs that ask who the computer is in a game of two. A match goes by `seats`.
  opponent: ({ opponent, level }) =>
    opponent === 'computer' ? { seat: 1, bot: level } : undefined,
  draw: pickPairs,
  publicOptions: ({ cards }) => ({ cards: cards && picturesApart(cards) }),
  setup,
  play: turnCard,
  clock: { due: (state) => state.turnBackAt, fire: turnBack },
  view: (state) => ({
    rows: state.rows,
    cols: state.cols,
    cards: state.cards.map((face, card) => (isUp(state, card) ? face : null)),
    ...(state.fronts && {
      fronts: state.fronts.map((front, card) => (isUp(state, card) ? front : null)),
    }),
    owners: [...state.owners],
    turned: [...state.turned],
    moves: state.moves,
    turn: state.turn,
    scores: [...state.scores],
  }),
  status(state) {
    const over = isOver(state);
    return { turn: over ? null : state.turn, scores: state.scores.slice(), over };
  },
  result,
  legalMoves: (state) =>
    state.turnBackAt === null
      ? state.cards.flatMap((_, card) => (isUp(state, card) ? [] : cellName(card, state)))
      : [],
};
