import type { Result } from './rules.js';

/** A result on the leaderboard where it is kept: each date's daily game has one of its own. */
export function onLeaderboard(result: Result, daily?: string): Result {
  return daily ? { ...result, board: `daily-${daily}`, label: `Daily game, ${daily}` } : result;
}
