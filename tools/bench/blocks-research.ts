// The research benchmark: a 10×10 field, pieces drawn independently, no preview, straight drops, and
// a game that ends when a piece does not fit. The referee keeps its own field, apart from any player's.
import { createRandom } from 'parlour/core';
import type { Placement } from 'parlour/blocks/rules';
import { KINDS, SHAPES, type Kind } from '../../libs/games/blocks/src/rules/pieces.js';

export type Player = (rows: number[], pieces: Kind[]) => Placement | null;

const HEIGHT = 10;
const FULL = 0b11_1111_1111;

/** Each piece's rows as masks, top first, against the left wall. */
const MASKS = KINDS.map((kind) =>
  SHAPES[kind].map((cells) => {
    const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    const masks: number[] = [];
    for (const [row, column] of cells) masks[row - top] |= 1 << (column - left);
    return [...masks];
  }),
);

/** Drops a piece from above the field, and gives the rows cleared; −1 if it does not fit. */
function drop(rows: number[], masks: number[], left: number): number {
  const fitsAt = (top: number): boolean =>
    top + masks.length <= HEIGHT &&
    masks.every(
      (mask, at) => mask << left <= FULL && (top + at < 0 || !(rows[top + at] & (mask << left))),
    );
  let top = -masks.length;
  while (fitsAt(top + 1)) top++;
  if (top < 0) return -1;
  let cleared = 0;
  masks.forEach((mask, at) => {
    if ((rows[top + at] |= mask << left) !== FULL) return;
    rows.copyWithin(1, 0, top + at)[0] = 0;
    cleared++;
  });
  return cleared;
}

export interface Run {
  /** The rows of each game. */
  games: number[];
  decisionsASecond: number;
}

/** Plays whole games, on the seeds `research 0`, `research 1` and so on, none of which tuning uses. */
export function playResearchGames(player: Player, count: number): Run {
  const start = performance.now();
  let decisions = 0;
  const games = Array.from({ length: count }, (_, game) => {
    const random = createRandom(`research ${game}`).below;
    const rows = Array<number>(HEIGHT).fill(0);
    for (let total = 0; ;) {
      const piece = random(KINDS.length);
      const placement = player(rows, [KINDS[piece]]);
      decisions++;
      const cleared = placement ? drop(rows, MASKS[piece][placement.rotation], placement.left) : -1;
      if (cleared < 0) return total;
      total += cleared;
    }
  });
  return { games, decisionsASecond: (decisions * 1000) / (performance.now() - start) };
}
