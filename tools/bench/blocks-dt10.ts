// The peer: DT-10 of Gabillon, Ghavamzadeh and Scherrer (2013), which judges one piece by nine features.
import { DROPS, type Shape } from '../../libs/games/blocks/src/bot/shapes.js';
import { COUNT, FULL_ROW, Stack } from '../../libs/games/blocks/src/bot/stack.js';
import { KINDS } from '../../libs/games/blocks/src/rules/pieces.js';
import type { Player } from './blocks-research.js';

const WEIGHTS = {
  landingHeight: -2.18,
  erodedCells: 2.42,
  rowTransitions: -2.17,
  columnTransitions: -3.31,
  holes: 0.95,
  wells: -2.22,
  holeDepth: -0.81,
  rowsWithHoles: -9.65,
  diversity: 1.27,
};

function worthOf({ rows, heights, top, ceiling, landing, eroded }: Stack): number {
  let worth = WEIGHTS.landingHeight * landing + WEIGHTS.erodedCells * eroded;
  worth += WEIGHTS.rowTransitions * 2 * (ceiling - top);
  let [covered, above, gaps, steps] = [0, 0, 0, 0];
  for (let level = top - 1; level >= 0; level--) {
    const row = rows[level];
    const leftOf = (row << 1) | 1;
    const walled = row | (FULL_ROW + 1);
    const holes = COUNT[covered & ~row];
    worth += WEIGHTS.rowTransitions * COUNT[leftOf ^ walled];
    worth += WEIGHTS.columnTransitions * COUNT[row ^ above];
    worth += WEIGHTS.holes * holes + WEIGHTS.rowsWithHoles * Math.sign(holes);
    let shafts = leftOf & (walled >> 1);
    for (let depth = level; depth >= 0 && (shafts &= ~rows[depth]); depth--) {
      worth += WEIGHTS.wells * COUNT[shafts];
    }
    covered |= above = row;
  }
  worth += WEIGHTS.columnTransitions * COUNT[above ^ FULL_ROW];
  for (let level = 0; level < top; gaps |= ~rows[level++]) {
    worth += WEIGHTS.holeDepth * COUNT[rows[level] & gaps];
  }
  for (let column = 1; column < heights.length; column++) {
    const step = heights[column] - heights[column - 1];
    if (Math.abs(step) <= 2) steps |= 1 << (step + 2);
  }
  return worth + WEIGHTS.diversity * COUNT[steps];
}

const [before, after] = [new Stack(), new Stack()];

export const dt10: Player = (rows, [kind]) => {
  let best: Shape | null = null;
  let bestWorth = -Infinity;
  before.load(rows);
  for (const shape of DROPS[KINDS.indexOf(kind)]) {
    const worth = after.place(before, shape, before.restingLevel(shape))
      ? worthOf(after)
      : -Infinity;
    if (worth > bestWorth) [best, bestWorth] = [shape, worth];
  }
  return best;
};
