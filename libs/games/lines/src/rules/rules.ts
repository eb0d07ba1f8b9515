import {
  cellName,
  isRefusal,
  labelled,
  listed,
  phrase,
  type Draw,
  type Env,
  type Refusal,
  type Result,
  type Rules,
} from 'parlour/core';
import { FINISH, readMove, refuse, writeMove } from './notation.js';
import { conflict, LEVEL_NAMES, LEVELS, options, sizeOf, type LinesOptions } from './options.js';
import { pathTo, reachFrom } from './paths.js';
import { emptyCells, kindsOf, type Board, type Piece } from './pieces.js';
import { findRuns, lanesOf, LINE_LENGTH } from './runs.js';

/** One thing that happens on the board. A hop's `cells` are its whole path. */
export type Step =
  | { type: 'hop'; cells: number[] }
  | { type: 'clear'; cells: number[]; points: number }
  | { type: 'arrive'; cells: number[]; pieces: Piece[] };

export interface LinesView
  extends Board, Pick<LinesOptions, 'freeTurn' | 'longLines' | 'diagonals'> {
  /** The three pieces that arrive next. Where they land is not drawn until they do. */
  next: Piece[];
  /** The kinds that can arrive. */
  kinds: Piece[];
  /** What a line earns. */
  points: number;
  score: number;
  /** Lines cleared so far. */
  lines: number;
  moves: number;
  /** Whether the player ended the game early. */
  finished: boolean;
  /** What the last move brought about, in order. */
  steps: Step[];
}

export interface LinesState extends LinesView {
  lanes: number[][];
}

export const ARRIVALS = 3;

const drawNext = (kinds: Piece[], random: Draw): Piece[] =>
  Array.from({ length: ARRIVALS }, () => kinds[random(kinds.length)]);

/** The pieces after a step. */
export function cellsAfter(before: Board['cells'], step: Step): Board['cells'] {
  const cells = [...before];
  for (const [index, cell] of step.cells.entries())
    cells[cell] = step.type === 'arrive' ? step.pieces[index] : null;
  if (step.type === 'hop') cells[step.cells.at(-1)!] = before[step.cells[0]];
  return cells;
}

function take(state: LinesState, step: Step): LinesState {
  return { ...state, cells: cellsAfter(state.cells, step), steps: [...state.steps, step] };
}

function clearRuns(state: LinesState): LinesState {
  const runs = findRuns(state.cells, state.lanes);
  if (!runs.length) return state;
  const beyondFive = state.longLines ? runs.flatMap((run) => run.slice(LINE_LENGTH)).length : 0;
  const points = (runs.length + beyondFive) * state.points;
  return {
    ...take(state, { type: 'clear', cells: [...new Set(runs.flat())], points }),
    score: state.score + points,
    lines: state.lines + runs.length,
  };
}

/** As many of the next pieces as there is room for arrive together, and may complete lines. */
function bringPieces(state: LinesState, random: Draw): LinesState {
  const room = emptyCells(state);
  const pieces = state.next.slice(0, room.length);
  const cells = pieces.map(() => room.splice(random(room.length), 1)[0]);
  const arrived = take(state, { type: 'arrive', cells, pieces });
  return clearRuns({ ...arrived, next: drawNext(state.kinds, random) });
}

/** A board never stays empty. */
function refill(state: LinesState, random: Draw): LinesState {
  return state.cells.some(Boolean) ? state : bringPieces(state, random);
}

function setUp(options: LinesOptions, { random }: Env): LinesState {
  const { level, colors, shapes, freeTurn, longLines, diagonals, board } = options;
  const size = sizeOf(options);
  const kinds = kindsOf(colors, shapes);
  const laidOut: LinesState = {
    ...size,
    cells: board?.cells ?? Array<null>(size.rows * size.cols).fill(null),
    next: board?.next ?? drawNext(kinds, random),
    kinds,
    freeTurn,
    longLines,
    diagonals,
    points: LEVELS[level].points,
    score: 0,
    lines: 0,
    moves: 0,
    finished: false,
    steps: [],
    lanes: lanesOf(size, diagonals),
  };
  // Lines that a practice position already holds go, and earn nothing.
  return refill({ ...laidOut, cells: clearRuns(laidOut).cells }, random);
}

function movePiece(state: LinesState, text: string, { random }: Env): LinesState | Refusal {
  if (text === FINISH) return { ...state, finished: true, steps: [] };
  const move = readMove(text, state);
  if (isRefusal(move)) return move;
  const [from, to] = [cellName(move.from, state), cellName(move.to, state)];
  if (!state.cells[move.from]) return refuse('no-piece', { cell: from });
  if (state.cells[move.to]) return refuse('taken', { cell: to });
  const path = pathTo(reachFrom(state, move.from), move.to);
  if (!path.length) return refuse('blocked', { from, to });

  const begun = { ...state, moves: state.moves + 1, steps: [] };
  const moved = clearRuns(take(begun, { type: 'hop', cells: path }));
  const free = state.freeTurn && moved.lines > state.lines;
  return refill(free ? moved : bringPieces(moved, random), random);
}

const isOver = ({ finished, cells }: LinesState): boolean => finished || cells.every(Boolean);

function result(state: LinesState, { level }: LinesOptions): Result {
  const { rows, cols, kinds, freeTurn, longLines, diagonals } = state;
  const named = labelled(
    listed(
      [
        phrase('{level} {size}', { level: { text: LEVEL_NAMES[level] }, size: `${rows}×${cols}` }),
        phrase('{kinds, plural, one {# kind} other {# kinds}}', { kinds: kinds.length }),
        freeTurn && phrase('free turn'),
        longLines && phrase('long lines'),
        diagonals && phrase('diagonals'),
      ].filter((part) => !!part),
    ),
  );
  return {
    board: named.label.toLowerCase().replace('×', 'x').replace(/\W+/g, '-'),
    ...named,
    order: 'high',
    unit: 'points',
    score: state.score,
    // A game that ends by filling its record keeps its score too.
    rankable: true,
  };
}

export const rules: Rules<LinesOptions, LinesState, LinesView> = {
  id: 'lines',
  version: 1,
  options,
  conflict,
  setup: setUp,
  play: movePiece,
  view: ({ lanes, ...view }) => structuredClone(view),
  status(state) {
    const over = isOver(state);
    return { turn: over ? null : 0, scores: [state.score], over };
  },
  result,
  legalMoves: (state) => [
    ...state.cells.flatMap((piece, from) =>
      piece ? [...reachFrom(state, from).keys()].map((to) => writeMove({ from, to }, state)) : [],
    ),
    FINISH,
  ],
};
