import { COLUMNS } from '../../rules/field.js';
import type { Lock } from '../../rules/state.js';
import type { Brush } from './brush.js';

/** Something drawn over the field for a while. `progress` runs from 0 to 1. */
export interface Effect {
  length: number;
  draw(brush: Brush, progress: number): void;
}

/** How long the rows above a clear take to come down. The game itself does not wait for them. */
export const COLLAPSE_TIME = 220;

/** How far above its place a row is drawn while the stack comes down. */
export function liftOf(row: number, cleared: number[], progress: number): number {
  let before = row;
  for (const gone of cleared.toReversed()) if (gone >= before) before--;
  return (row - before) * (1 - progress ** 3);
}

/** A streak down each column that a dropped piece came through. */
function trail({ kind, cells, dropped }: Lock): Effect {
  const tops = cells.filter(([row, column]) => !cells.some(([r, c]) => c === column && r < row));
  return {
    length: 260,
    draw(brush, progress) {
      const height = dropped * (1 - progress);
      for (const [row, column] of tops) {
        const fade = brush.pen.createLinearGradient(
          0,
          (row - height) * brush.size,
          0,
          row * brush.size,
        );
        fade.addColorStop(0, '#fff0');
        fade.addColorStop(1, brush.colour(kind));
        brush.patch(fade, 0.4 * (1 - progress), row - height, column, 1, height);
      }
    },
  };
}

function glint({ cells }: Lock): Effect {
  return {
    length: 200,
    draw(brush, progress) {
      for (const cell of cells) brush.patch(brush.colour('chalk'), 0.6 * (1 - progress), ...cell);
    },
  };
}

/** A full row turns to light and thins to nothing. */
function flash(row: number): Effect {
  return {
    length: COLLAPSE_TIME,
    draw(brush, progress) {
      const height = 1 - progress ** 2;
      brush.patch(brush.colour('chalk'), 0.9 * height, row + (1 - height) / 2, 0, COLUMNS, height);
    },
  };
}

/** A chip of a cleared block, thrown up and outwards. */
function chip(kind: string, row: number, column: number, force: number): Effect {
  const across = (column - 4.5) * 0.3 + (Math.random() - 0.5) * 3;
  const up = (2 + Math.random() * 3) * force;
  return {
    length: 500 + Math.random() * 400,
    draw(brush, progress) {
      const side = 0.5 * (1 - progress);
      const height = up * progress * (2 - 2.4 * progress);
      brush.patch(
        brush.colour(kind),
        1,
        row + 0.3 - height,
        column + 0.3 + across * progress,
        side,
        side,
      );
    },
  };
}

/** A ring that spreads from the middle of a T. */
function ripple({ kind, cells }: Lock): Effect {
  const middle = (axis: number): number => cells.map((cell) => cell[axis]).sort((a, b) => a - b)[1];
  return {
    length: 450,
    draw(brush, progress) {
      const spread = 3 * Math.sqrt(progress);
      brush.outline(
        brush.colour(kind),
        1 - progress,
        middle(0) - spread,
        middle(1) - spread,
        1 + 2 * spread,
      );
    },
  };
}

/** `board` is the field before the piece locked. */
export function effectsOf(lock: Lock, board: string[]): Effect[] {
  const force = lock.cleared.length === 4 || lock.spin ? 1.8 : 1;
  const chips = (row: number): Effect[] =>
    [...(board[row] ?? '')].map((kind, column) =>
      chip(kind === '.' ? lock.kind : kind, row, column, force),
    );
  return [
    ...(lock.dropped ? [trail(lock)] : []),
    ...(lock.spin ? [ripple(lock)] : []),
    ...(lock.cleared.length
      ? lock.cleared.flatMap((row) => [flash(row), ...chips(row)])
      : [glint(lock)]),
  ];
}
