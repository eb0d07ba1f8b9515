import type { GridSize } from 'parlour/core';
import type { Board } from './pieces.js';

export const LINE_LENGTH = 5;

type Direction = [down: number, across: number];

const DIRECTIONS: Direction[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** Each row and column, and if asked each diagonal, as its cells in order. */
export function lanesOf({ rows, cols }: GridSize, diagonals: boolean): number[][] {
  const within = (row: number, col: number): boolean =>
    row >= 0 && row < rows && col >= 0 && col < cols;
  const lanes: number[][] = [];
  for (const [down, across] of DIRECTIONS.slice(0, diagonals ? 4 : 2)) {
    for (let cell = 0; cell < rows * cols; cell++) {
      let row = Math.floor(cell / cols);
      let col = cell % cols;
      if (within(row - down, col - across)) continue;
      const lane = [];
      for (; within(row, col); row += down, col += across) lane.push(row * cols + col);
      lanes.push(lane);
    }
  }
  return lanes;
}

/** Every run of five or more equal pieces. Runs that cross share a cell. */
export function findRuns(
  cells: ArrayLike<Board['cells'][number] | number>,
  lanes: number[][],
): number[][] {
  const runs: number[][] = [];
  for (const lane of lanes) {
    for (let start = 0, end = 1; end <= lane.length; end++) {
      const piece = cells[lane[start]];
      if (end < lane.length && cells[lane[end]] === piece) continue;
      if (piece && end - start >= LINE_LENGTH) runs.push(lane.slice(start, end));
      start = end;
    }
  }
  return runs;
}
