import { entryOf } from '../rules/dealing.js';
import { slid, stepped } from '../rules/field.js';
import { turned } from '../rules/kicks.js';
import { isModern } from '../rules/modes.js';
import { cellsOf, type Cell, type Piece } from '../rules/pieces.js';
import type { BlocksView } from '../rules/view.js';

/** The wait before each of the computer's turns, in milliseconds. */
export const PACE = 75;

/** The computer shows each step while the fall leaves time for that, and always shows its aim before it drops. */
export function portionOf(moves: string[], view: BlocksView): string[] {
  const unhurried = isModern(view) ? view.level < 9 : view.lines < 25;
  const downs = moves.findIndex((move) => move !== 'down');
  return moves.slice(0, Math.max(unhurried ? downs : moves.length - 1, 1));
}

/** Where these moves would leave the piece. */
export function landingOf(moves: string[], view: BlocksView): Cell[] {
  let piece: Piece = view.piece!;
  for (const move of moves) {
    const after: Record<string, Piece | undefined> = {
      left: stepped(view, piece, 0, -1),
      right: stepped(view, piece, 0, 1),
      down: stepped(view, piece, 1, 0),
      cw: turned(view, piece, 1, isModern(view))?.piece,
      ccw: turned(view, piece, -1, isModern(view))?.piece,
      hold: entryOf(view, view.hold ?? view.next[0]),
    };
    piece = after[move] ?? piece;
  }
  return cellsOf(slid(view, piece, 1, 0));
}
