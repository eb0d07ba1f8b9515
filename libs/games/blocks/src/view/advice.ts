import { isModern } from '../rules/modes.js';
import type { BlocksView } from '../rules/view.js';

/** The wait before each of the computer's turns, in milliseconds. */
export const PACE = 75;

/** The computer shows each step while the fall leaves time for that, and always shows its aim before it drops. */
export function portionOf(moves: string[], view: BlocksView): string[] {
  const unhurried = isModern(view) ? view.level < 9 : view.lines < 25;
  const downs = moves.findIndex((move) => move !== 'down');
  return moves.slice(0, Math.max(unhurried ? downs : moves.length - 1, 1));
}
