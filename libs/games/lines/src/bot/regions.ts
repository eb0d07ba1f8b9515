import type { Position } from './position.js';

/** Empty cells that are joined, and the pieces that can step into them. Any of those reaches any of these. */
export interface Region {
  cells: number[];
  shore: number[];
}

export function regionsOf({ cells, layout }: Position): Region[] {
  const regions: Region[] = [];
  // For each cell, the last region that met it, counted from 1.
  const metBy: number[] = new Array(cells.length).fill(0);
  for (let start = 0; start < cells.length; start++) {
    if (cells[start] || metBy[start]) continue;
    const region: Region = { cells: [start], shore: [] };
    const id = (metBy[start] = regions.push(region));
    for (const cell of region.cells) {
      for (const other of layout.neighbours[cell]) {
        if (metBy[other] === id) continue;
        metBy[other] = id;
        (cells[other] ? region.shore : region.cells).push(other);
      }
    }
  }
  return regions;
}
