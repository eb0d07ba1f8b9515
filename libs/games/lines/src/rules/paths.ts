import type { GridSize } from 'parlour/core';
import type { Board } from './pieces.js';

/** The cells one step away. Pieces never step diagonally. */
export function neighbours(cell: number, { rows, cols }: GridSize): number[] {
  const col = cell % cols;
  return [col > 0 ? cell - 1 : -1, col < cols - 1 ? cell + 1 : -1, cell - cols, cell + cols].filter(
    (other) => other >= 0 && other < rows * cols,
  );
}

/** For each empty cell that a piece can reach, the cell before it on a shortest way there. */
export type Reach = Map<number, number>;

export function reachFrom(board: Board, start: number): Reach {
  const reach: Reach = new Map();
  const queue = [start];
  for (const cell of queue) {
    for (const step of neighbours(cell, board)) {
      if (board.cells[step] || reach.has(step)) continue;
      reach.set(step, cell);
      queue.push(step);
    }
  }
  return reach;
}

/** Every cell from the piece's own to the target; none if that is out of reach. */
export function pathTo(reach: Reach, target: number): number[] {
  if (!reach.has(target)) return [];
  const path = [target];
  while (reach.has(path[0])) path.unshift(reach.get(path[0])!);
  return path;
}
