import { ensure } from './error.js';
import { LIMITS } from './limits.js';
import type { Rules, Seat, Status } from './rules.js';

/** Who plays a game, by whichever of `seats` and `opponent` its rules have. */
export function seatsOf<Options>(
  rules: Rules<Options>,
  options: Options,
  { scores }: Status,
): Seat[] {
  const seats = rules.seats?.(options);
  if (seats) {
    ensure(
      seats.length && seats.length <= LIMITS.seats,
      `A game has 1 to ${LIMITS.seats} seats, and these rules give ${seats.length}.`,
      'game-failed',
    );
    return seats;
  }
  const opponent = rules.opponent?.(options);
  const length = Math.max(scores.length, opponent ? Math.max(opponent.seat + 1, 2) : 1);
  return Array.from({ length }, (_, seat) =>
    seat === opponent?.seat ? { bot: opponent.bot } : {},
  );
}

/** The seats that people take. */
export const peopleOf = (seats: readonly Seat[]): number[] =>
  seats.flatMap(({ bot }, seat) => (bot ? [] : seat));
