import { COLUMNS } from '../rules/field.js';
import { KINDS, SHAPES, type Cell } from '../rules/pieces.js';

/** A turned piece at one column, as bit masks. */
export interface Shape {
  rotation: number;
  /** The column of its leftmost cell. */
  left: number;
  /** Its rows, lowest first. */
  masks: number[];
  /** All its rows in one. */
  columns: number;
  /** For each of its columns, how far the lowest cell is above the piece's own bottom. */
  underside: number[];
}

export function shapeOf(cells: Cell[], rotation: number, left: number): Shape {
  const bottom = Math.max(...cells.map(([row]) => row));
  const leftmost = Math.min(...cells.map(([, column]) => column));
  const masks: number[] = [];
  const underside: number[] = [];
  for (const [row, column] of cells) {
    const [up, across] = [bottom - row, column - leftmost];
    masks[up] |= 1 << (left + across);
    underside[across] = Math.min(underside[across] ?? up, up);
  }
  const columns = ((1 << underside.length) - 1) << left;
  return { rotation, left, columns, masks: [...masks], underside: [...underside] };
}

/** Every different way to drop each kind of piece, in the order of `KINDS`. */
export const DROPS: Shape[][] = KINDS.map((kind) => {
  const drops = new Map<string, Shape>();
  SHAPES[kind].forEach((cells, rotation) => {
    for (let left = 0; left < COLUMNS; left++) {
      const shape = shapeOf(cells, rotation, left);
      const key = String(shape.masks);
      if (left + shape.underside.length <= COLUMNS && !drops.has(key)) drops.set(key, shape);
    }
  });
  return [...drops.values()];
});
