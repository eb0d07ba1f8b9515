import type { Draw } from 'parlour/core';
import { dealPiece } from './dealing.js';
import { EMPTY_ROW, HIDDEN_ROWS, settle, slid } from './field.js';
import { isModern, ROWS_A_LEVEL, SPRINT_ROWS } from './modes.js';
import { bottomOf, cellsOf } from './pieces.js';
import { isDifficult, pointsFor, spinOf } from './scoring.js';
import type { BlocksState } from './state.js';

const HARD_DROP_POINTS = 2;

const isEmpty = (rows: string[]): boolean => rows.every((row) => row === EMPTY_ROW);

function endingOf(state: BlocksState): BlocksState['ending'] {
  if (state.mode === 'sprint' && state.lines >= SPRINT_ROWS) return 'goal';
  const toppedOut = isModern(state)
    ? bottomOf(state.piece) < HIDDEN_ROWS
    : !isEmpty(state.board.slice(0, HIDDEN_ROWS));
  return toppedOut ? 'topped-out' : null;
}

/** Locks the piece where it is, clears and scores its rows, and deals the next. */
export function lockPiece(state: BlocksState, random: Draw, dropped = 0): BlocksState {
  const modern = isModern(state);
  const { board, above, cleared } = settle(state, state.piece);
  const rows = cleared.length;
  const spin = modern ? spinOf(state) : null;
  const difficult = modern && isDifficult(rows, spin);
  const combo = modern && rows ? state.combo + 1 : -1;
  const lock = {
    kind: state.piece.kind,
    cells: cellsOf(state.piece),
    dropped,
    cleared,
    spin,
    perfect: isEmpty(board),
    backToBack: difficult && state.backToBack,
  };
  const points = modern ? pointsFor(lock, combo, state.level) : 0;
  const lines = state.lines + rows;
  const levelUp = state.mode === 'marathon' && (state.lines % ROWS_A_LEVEL) + rows >= ROWS_A_LEVEL;
  const next: BlocksState = {
    ...state,
    board,
    above,
    lines,
    combo,
    points: state.points + points + (modern ? dropped * HARD_DROP_POINTS : 0),
    level: state.level + Number(levelUp),
    pieces: state.pieces + 1,
    backToBack: rows ? difficult : state.backToBack,
    lastLock: { ...lock, points },
    canHold: modern,
    touched: false,
  };
  const ending = endingOf(next);
  return ending ? { ...next, ending } : dealPiece(next, random);
}

export function hardDrop(state: BlocksState, random: Draw): BlocksState {
  const piece = slid(state, state.piece, 1, 0);
  const dropped = piece.row - state.piece.row;
  return lockPiece({ ...state, piece, kick: dropped ? null : state.kick }, random, dropped);
}
