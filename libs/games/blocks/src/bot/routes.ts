import { slid, stepped, type Field } from '../rules/field.js';
import { turned } from '../rules/kicks.js';
import { cellsOf, type Piece } from '../rules/pieces.js';

/** The moves that bring a piece over a place, and where it then lands. */
export interface Route {
  moves: string[];
  landing: Piece;
}

/** Longer routes are rarely better, and would use up the lock delay's resets. */
const MOST_STEPS = 9;

/**
 * The shortest way to each place that a piece can reach by the game's own moves: with kicks where
 * the mode has them, and with tucks and spins after a soft drop.
 */
export function routesOf(field: Field, start: Piece, kicking: boolean): Route[] {
  const routes = new Map<string, Route>();
  const seen = new Set<string>();
  const queue: { piece: Piece; moves: string[]; steps: number }[] = [];
  const visit = (piece: Piece | undefined, moves: string[], steps: number): void => {
    const key = piece && `${piece.rotation} ${piece.row} ${piece.column}`;
    if (!key || seen.has(key) || steps > MOST_STEPS) return;
    seen.add(key);
    queue.push({ piece, moves, steps });
  };

  visit(start, [], 0);
  for (const { piece, moves, steps } of queue) {
    const landing = slid(field, piece, 1, 0);
    const place = String(cellsOf(landing).sort());
    if (!routes.has(place)) routes.set(place, { moves, landing });
    visit(turned(field, piece, 1, kicking)?.piece, [...moves, 'cw'], steps + 1);
    visit(turned(field, piece, -1, kicking)?.piece, [...moves, 'ccw'], steps + 1);
    visit(stepped(field, piece, 0, -1), [...moves, 'left'], steps + 1);
    visit(stepped(field, piece, 0, 1), [...moves, 'right'], steps + 1);
    // Without a lock delay there is no time for a tuck.
    const downs = Array<string>(landing.row - piece.row).fill('down');
    if (kicking) visit(landing, [...moves, ...downs], steps + 1);
  }
  return [...routes.values()];
}
