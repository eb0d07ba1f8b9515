import { ParlourError } from 'parlour/core';
import { KINDS, type Kind } from '../rules/pieces.js';
import { Search, type Effort } from './search.js';
import { FULL_ROW, MOST_ROWS, Stack } from './stack.js';
import { WEIGHTS } from './weights.js';

export interface Placement {
  /** Quarter turns clockwise, 0 to 3. */
  rotation: number;
  /** The column of the piece's leftmost cell. */
  left: number;
}

export const EFFORT: Effort = { breadth: 3, margin: 1.2, lookAheadFrom: [-10, -7] };

let search: Search | undefined;
let stack: Stack | undefined;

const isMask = (row: number): boolean => row === (row & FULL_ROW);

/**
 * Where to drop a piece straight down; `null` if it fits nowhere.
 *
 * @param rows - Bit masks, top first, bit 0 the left column.
 * @param pieces - The current one, then any previews, as letters.
 */
export function bestPlacement(
  rows: readonly number[],
  pieces: readonly string[],
): Placement | null {
  if (!(rows?.length <= MOST_ROWS && rows.every(isMask))) {
    throw new ParlourError(
      'bad-rows',
      `rows must be at most ${MOST_ROWS} whole numbers from 0 to ${FULL_ROW}.`,
    );
  }
  const known = Array.from(pieces ?? [], (kind) => KINDS.indexOf(kind as Kind));
  if (!known.length || known.includes(-1)) {
    throw new ParlourError('bad-pieces', `pieces must be one or more of ${KINDS.join(', ')}.`);
  }
  search ??= new Search(Float64Array.from(WEIGHTS), EFFORT);
  const shape = search.choose((stack ??= new Stack()).load(rows), known);
  return shape ? { rotation: shape.rotation, left: shape.left } : null;
}
