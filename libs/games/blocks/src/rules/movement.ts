import { slid, stepped } from './field.js';
import { turned } from './kicks.js';
import { isModern } from './modes.js';
import { bottomOf, type Piece } from './pieces.js';
import type { BlocksState } from './state.js';

export const LOCK_DELAY = 500;
const MOST_RESETS = 15;

export const isGrounded = (state: BlocksState): boolean => !stepped(state, state.piece, 1, 0);

/** Puts the piece somewhere, and keeps its lock delay and its falling in step. */
export function movePiece(
  state: BlocksState,
  piece: Piece,
  changes?: Partial<BlocksState>,
): BlocksState {
  const next = { ...state, piece, kick: null, ...changes };
  const restart = state.now + LOCK_DELAY;
  if (bottomOf(piece) > next.lowestRow) {
    next.lowestRow = bottomOf(piece);
    next.resets = 0;
    next.lockAt = null;
  }
  if (next.lockAt === null) {
    if (isGrounded(next)) next.lockAt = restart;
  } else if (next.resets < MOST_RESETS) {
    next.lockAt = restart;
    // Falling back from a kick is free: the turn that lifted the piece has paid for it.
    const fell = next.kick === null && piece.row > state.piece.row;
    if (!fell) next.resets++;
  }
  // Time spent on a ledge does not count towards the fall from it.
  if (isModern(state) && isGrounded(state)) next.fellAt = state.now * 1000;
  return next;
}

/** One column to the left (−1) or right (1), if there is room. */
export function shift(state: BlocksState, across: number): BlocksState | undefined {
  const piece = stepped(state, state.piece, 0, across);
  return piece && movePiece(state, piece);
}

/** All the way to one side, as one movement. */
export function slide(state: BlocksState, across: number): BlocksState {
  return movePiece(state, slid(state, state.piece, 0, across));
}

export function turn(state: BlocksState, direction: number): BlocksState | undefined {
  const result = turned(state, state.piece, direction, isModern(state));
  return result && movePiece(state, result.piece, { kick: result.kick });
}

/** One row down, if there is room. A soft drop earns a point. */
export function fall(state: BlocksState, fellAt: number, soft: boolean): BlocksState | undefined {
  const piece = stepped(state, state.piece, 1, 0);
  const points = state.points + Number(soft && isModern(state));
  return piece && movePiece(state, piece, { fellAt, points });
}
