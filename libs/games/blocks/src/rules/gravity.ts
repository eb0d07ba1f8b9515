import { isModern } from './modes.js';
import type { Standing } from './state.js';

/**
 * Microseconds a row at each level: (0.8 − 0.007 (level − 1)) ^ (level − 1) seconds. It is a table
 * because browsers need not agree on the last digit of a power, and replays must.
 */
const ROW_TIMES = [
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218,
  18153, 11439, 7059, 4264, 2520, 1457, 824, 455,
];

const SOFT_DROP_FACTOR = 20;

/** Classic has no lock delay, so a soft drop that sped up with it would lock several pieces a press. */
const CLASSIC_SOFT_DROP = 50_000;

/** The microseconds that a piece now takes to fall one row. */
export function rowTime(state: Pick<Standing, 'mode' | 'level' | 'lines' | 'held'>): number {
  const soft = state.held.includes('down');
  if (!isModern(state)) {
    return soft ? CLASSIC_SOFT_DROP : Math.max(1000 - 25 * state.lines, 75) * 1000;
  }
  const time = ROW_TIMES[Math.min(state.level, ROW_TIMES.length) - 1];
  return soft ? Math.round(time / SOFT_DROP_FACTOR) : time;
}
