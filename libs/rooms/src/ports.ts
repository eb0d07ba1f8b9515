import type { ServerMessage } from '#protocol';
import type { AskReferee } from './referee/referee.js';
import type { RoomChange } from './state.js';

/** How long a room waits, in milliseconds. */
export const ROOM_TIMES = {
  countdown: 3000,
  /** Before a player with no connection is taken to be gone. */
  away: 60_000,
  /** Before each of the computer's moves. */
  pace: 750,
  /** Before a room with nobody in it and no round in play leaves memory. */
  empty: 30_000,
  /** Before a round that nobody is left to watch is ended. */
  abandoned: 600_000,
  /** Before a room in which nothing happens is closed. */
  idle: 7_200_000,
};

export type RoomTimes = typeof ROOM_TIMES;

/** All that a room needs of the world. */
export interface RoomPorts {
  times: RoomTimes;
  referee: AskReferee;
  /** Takes a copy at once, and stores it soon. */
  store(change: RoomChange): void;
  /** Takes a copy at once, and sends it when all that was stored before it is safe. */
  send(members: number[], message: ServerMessage): void;
  /** The rules have failed. The cause may hold a secret, so it is for the log alone. */
  failed(error: unknown): void;
  /** The room has nothing left to do, and should leave memory. */
  done(): void;
}
