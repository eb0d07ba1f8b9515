import {
  cellName,
  readCellName,
  refusalsFrom,
  type Env,
  type Refusal,
  type Result,
  type Rules,
} from 'parlour/core';
import { boardAgainst, boardAlone } from './boards.js';
import { deal, pickPairs } from './deal.js';
import { conflict, conflictPhrase, options, type MemoryOptions } from './options.js';
import { mediaApart, type OwnPair } from './own-cards.js';
import { refusals } from './refusals.js';
import { isRanked, seats } from './seats.js';
import { dealBoard, startSet } from './set-boards.js';
import type { MemoryState, MemoryView, SetView } from './state.js';
import { report, withMove } from './tries.js';

/** In milliseconds. Cards that stay up need no time to be learnt. */
const FACE_UP_MISS_TIME = 700;
const BETWEEN_BOARDS = 1500;

const refuse = refusalsFrom(refusals);

function setup(options: MemoryOptions, { random }: Env): MemoryState {
  const { rows, cols, revealTime, set, faceUp } = options;
  const board = set ? dealBoard(startSet(set, options, random), 0, random) : deal(options, random);
  return {
    rows,
    cols,
    ...board,
    owners: board.cards.map(() => null),
    turned: [],
    moves: 0,
    turn: 0,
    scores: seats(options).map(() => 0),
    revealTime: faceUp ? Math.min(revealTime, FACE_UP_MISS_TIME) : revealTime,
    turnBackAt: null,
    ...(faceUp && { faceUp }),
  };
}

const isUp = ({ owners, turned }: MemoryState, card: number): boolean =>
  owners[card] !== null || turned.includes(card);

const isCleared = ({ owners }: MemoryState): boolean => !owners.includes(null);

const isOver = (state: MemoryState): boolean => isCleared(state) && state.turnBackAt === null;

const isBesideTurned = ({ set, turned }: MemoryState, card: number): boolean =>
  !!set && set.sides[card] === set.sides[turned[0]];

function turnCard(state: MemoryState, name: string, env: Env): MemoryState | Refusal {
  const card = readCellName(name, state);
  if (isCleared(state)) return refuse('next-board');
  if (card < 0 || card >= state.cards.length) {
    return refuse('no-such-card', { card: name, last: cellName(state.cards.length - 1, state) });
  }
  const { faceUp, turned } = state;
  // Face up, there is nothing to learn from waiting after a miss.
  if (faceUp && turned.length === 2) return turnCard(goOn(state, env), name, env);
  if (faceUp && card === turned[0]) return { ...state, turned: [] };
  if (isUp(state, card)) return refuse('already-up', { card: cellName(card, state) });
  if (state.turnBackAt !== null) return refuse('wait');
  // Face up, a change of mind gives nothing away, so it costs no move.
  if (isBesideTurned(state, card))
    return faceUp ? { ...state, turned: [card] } : refuse('same-side');
  return turned.length ? compare(state, turned[0], card, env.now) : { ...state, turned: [card] };
}

function compare(before: MemoryState, first: number, second: number, now: number): MemoryState {
  const set = before.set && withMove(before, first, second);
  const state = { ...before, moves: before.moves + 1, set };
  if (state.cards[first] !== state.cards[second])
    return { ...state, turned: [first, second], turnBackAt: now + state.revealTime };
  const owners = state.owners.slice();
  const scores = state.scores.slice();
  owners[first] = owners[second] = state.turn;
  scores[state.turn]++;
  const goesOn = !owners.includes(null) && set?.boards[set.board + 1];
  return { ...state, turned: [], owners, scores, turnBackAt: goesOn ? now + BETWEEN_BOARDS : null };
}

/** A miss turns back and the turn passes, or whoever cleared a board starts on the next. */
function goOn(state: MemoryState, { random }: Env): MemoryState {
  const { set, turn, scores } = state;
  return isCleared(state)
    ? { ...state, ...dealBoard(set!, set!.board + 1, random), turnBackAt: null }
    : { ...state, turned: [], turnBackAt: null, turn: (turn + 1) % scores.length };
}

function viewOfSet(state: MemoryState): SetView {
  const { board, boards, lang, sides } = state.set!;
  const due = boards.slice(board, board + (isCleared(state) ? 2 : 1));
  return {
    board: board + 1,
    boards: boards.length,
    pairs: boards.flat().length,
    ...(lang && { lang }),
    sides: [...sides],
    media: mediaApart(due.flat().map(({ fronts }) => fronts)),
  };
}

function view(state: MemoryState): MemoryView {
  const { fronts, faceUp, owners } = state;
  const tellsMatch = (card: number): boolean =>
    faceUp ? !fronts || owners[card] !== null : isUp(state, card);
  return {
    rows: state.rows,
    cols: state.cols,
    cards: state.cards.map((face, card) => (tellsMatch(card) ? face : null)),
    ...(fronts && {
      fronts: fronts.map((front, card) => (faceUp || isUp(state, card) ? front : null)),
    }),
    owners: [...owners],
    turned: [...state.turned],
    moves: state.moves,
    turn: state.turn,
    scores: [...state.scores],
    ...(faceUp && { faceUp }),
    ...(state.set && { set: viewOfSet(state) }),
  };
}

function result(state: MemoryState, options: MemoryOptions, seat = 0): Result {
  const { level, faceUp } = options;
  const players = state.scores.length;
  const rankable = isOver(state) && isRanked(options);
  if (players === 1) {
    return {
      ...boardAlone(state, faceUp),
      order: 'low',
      unit: 'moves',
      score: state.moves,
      rankable,
    };
  }
  return {
    ...boardAgainst(state, isRanked(options) ? level : 'friend'),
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
  conflictPhrase,
  seats,
  // For programs that ask who the computer is in a game of two. A match goes by `seats`.
  opponent: ({ opponent, level }) =>
    opponent === 'computer' ? { seat: 1, bot: level } : undefined,
  draw: pickPairs,
  publicOptions: ({ cards }) => ({
    cards: cards && mediaApart(cards).map((front): OwnPair => [front]),
  }),
  setup,
  play: turnCard,
  clock: { due: (state) => state.turnBackAt, fire: goOn },
  view,
  status(state) {
    const over = isOver(state);
    return { turn: over ? null : state.turn, scores: state.scores.slice(), over };
  },
  result,
  report,
  legalMoves: (state) =>
    state.turnBackAt === null
      ? state.cards.flatMap((_, card) =>
          isUp(state, card) || isBesideTurned(state, card) ? [] : cellName(card, state),
        )
      : [],
};
