import { peopleOf, waitingSeats, type Seat, type Status } from 'parlour/core';
import type { Moment } from './match-client.js';

/**
 * Whose view a shared screen shows. One person always sees their own side. Several see that of
 * whoever is to move; in a secret game, only once that person is the `holder` of the device.
 */
export function viewpointOf(
  seats: readonly Seat[],
  status: Status,
  secret?: boolean,
  holder?: number,
): Pick<Moment, 'seat' | 'handOver'> {
  const people = peopleOf(seats);
  if (people.length === 1 && seats.length > 1) return { seat: people[0] };
  const toMove = waitingSeats(status).filter((seat) => !seats[seat]?.bot);
  if (!secret || people.length < 2 || status.over) return { seat: toMove[0] ?? null };
  return toMove.length && !toMove.includes(holder!)
    ? { seat: null, handOver: toMove[0] }
    : { seat: holder ?? null };
}
