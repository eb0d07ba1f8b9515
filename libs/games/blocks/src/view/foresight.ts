import { entryOf } from '../rules/dealing.js';
import { slid, stepped } from '../rules/field.js';
import { turned } from '../rules/kicks.js';
import { isModern } from '../rules/modes.js';
import { cellsOf, type Cell, type Piece } from '../rules/pieces.js';
import type { BlocksView } from '../rules/view.js';

function afterMove(view: BlocksView, piece: Piece, move: string): Piece | undefined {
  switch (move.replace('+', '')) {
    case 'left':
      return stepped(view, piece, 0, -1);
    case 'right':
      return stepped(view, piece, 0, 1);
    case 'down':
      return stepped(view, piece, 1, 0);
    case 'cw':
      return turned(view, piece, 1, isModern(view))?.piece;
    case 'ccw':
      return turned(view, piece, -1, isModern(view))?.piece;
    case 'hold':
      return view.canHold ? entryOf(view, view.hold ?? view.next[0]) : undefined;
  }
}

/** Where these moves will take the piece, up to its drop. It is only drawn: the rules still decide. */
export function foresee(view: BlocksView, moves: readonly string[]): Piece {
  let piece: Piece = view.piece!;
  for (const move of moves) {
    if (move === 'drop') return slid(view, piece, 1, 0);
    piece = afterMove(view, piece, move) ?? piece;
  }
  return piece;
}

export function landingOf(view: BlocksView, piece: Piece): Cell[] {
  return cellsOf(slid(view, piece, 1, 0));
}
