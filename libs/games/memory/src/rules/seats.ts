import type { Seat } from 'parlour/core';
import type { MemoryOptions } from './options.js';

/** Who plays, in the order of their turns. */
export function seats({
  opponent,
  players = 1,
  first,
  third = 'same',
  fourth = 'same',
  level,
}: MemoryOptions): Seat[] {
  if (opponent === 'none' && players === 1) return [{}];
  return [first, opponent, third, fourth]
    .slice(0, Math.max(players, 2))
    .map((kind) => ((kind === 'same' ? opponent : kind) === 'computer' ? { bot: level } : {}));
}

/** Only one person, moving first, alone or against the computer, plays for a leaderboard. */
export const isRanked = (options: MemoryOptions): boolean =>
  seats(options).every(({ bot }, seat) => !!bot === seat > 0);
