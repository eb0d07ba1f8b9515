import { slid } from './field.js';
import { isModern, previewsOf, scoreOf } from './modes.js';
import { isGrounded } from './movement.js';
import { cellsOf, type Cell, type Kind, type Piece } from './pieces.js';
import type { BlocksState, Standing } from './state.js';

export interface BlocksView extends Standing {
  /** The falling piece, which is not in `board`. `null` once the game is over. */
  piece: (Piece & { cells: Cell[] }) | null;
  /** Where it would land. Classic has no ghost. */
  ghost: Cell[] | null;
  next: Kind[];
  /** What the mode ranks: points, rows, or a sprint's milliseconds. */
  score: number;
  /** The game time at which a piece on the ground locks. */
  lockAt: number | null;
}

export function viewOf(state: BlocksState): BlocksView {
  const { mode, above, hold, canHold, points, lines, level, pieces, combo } = state;
  const { backToBack, touched, ending, piece, lastLock } = state;
  const landing = isModern(state) && !ending;
  return {
    ...{ mode, above, hold, canHold, points, lines, level, pieces, combo },
    ...{ backToBack, touched, ending },
    board: [...state.board],
    piece: ending ? null : { ...piece, cells: cellsOf(piece) },
    ghost: landing ? cellsOf(slid(state, piece, 1, 0)) : null,
    next: state.queue.slice(0, previewsOf(state)),
    score: scoreOf(state),
    lockAt: landing && isGrounded(state) ? state.lockAt : null,
    held: [...state.held],
    lastLock: lastLock && {
      ...lastLock,
      cells: lastLock.cells.map((cell) => [...cell]),
      cleared: [...lastLock.cleared],
    },
  };
}
