import { isFree } from './field.js';
import { LAST_KICK } from './kicks.js';
import type { Cell } from './pieces.js';
import type { BlocksState, Lock, Spin } from './state.js';

/** By the rows cleared, before they are multiplied by the level. */
const POINTS = {
  plain: [0, 100, 300, 500, 800],
  full: [400, 800, 1200, 1600],
  mini: [100, 200, 400],
  perfect: [0, 800, 1200, 1800, 2000],
};
const COMBO_POINTS = 50;
const BACK_TO_BACK_FACTOR = 1.5;

/** The corners of a T's box, clockwise. In rotation r it points between corners r and r + 1. */
const CORNERS: Cell[] = [
  [0, 0],
  [0, 2],
  [2, 2],
  [2, 0],
];

/** A T that turned into a place with three corners filled has spun. */
export function spinOf(state: BlocksState): Spin {
  const { kind, rotation, row, column } = state.piece;
  if (kind !== 'T' || state.kick === null) return null;
  const filled = CORNERS.map(([down, across]) => !isFree(state, row + down, column + across));
  if (filled.filter(Boolean).length < 3) return null;
  const facesBoth = filled[rotation] && filled[(rotation + 1) % 4];
  return facesBoth || state.kick === LAST_KICK ? 'full' : 'mini';
}

/** The clears that make a back-to-back chain. Any other clear breaks it. */
export const isDifficult = (rows: number, spin: Spin): boolean =>
  rows === 4 || (rows > 0 && !!spin);

export function pointsFor(
  { cleared: { length: rows }, spin, perfect, backToBack }: Omit<Lock, 'points'>,
  combo: number,
  level: number,
): number {
  const clear = POINTS[spin ?? 'plain'][rows] * (backToBack ? BACK_TO_BACK_FACTOR : 1);
  const bonuses = COMBO_POINTS * Math.max(combo, 0) + (perfect ? POINTS.perfect[rows] : 0);
  return (clear + bonuses) * level;
}
