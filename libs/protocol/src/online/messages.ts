// What a room and its clients say to each other, as JSON.
import {
  LIMITS,
  type GameRecord,
  type GivenOptions,
  type PlayAnswer,
  type Result,
  type Seat,
  type Status,
} from 'parlour/core';
import * as v from 'valibot';
import type { Refused } from '../refused.js';
import { ROOM_LIMITS } from './limits.js';
import type { Racer, RoomView } from './room-view.js';

/** One moment of a match, for one seat. */
export interface SeatMoment {
  view: unknown;
  status: Status;
  time: number;
  due: number | null;
  /** At a table, the game time at which each seat's clock runs out. */
  deadlines?: (number | null)[];
}

/** What a game's element needs. A host passes these on to it, also into a sandbox. */
export type MatchMessage =
  /** All of a match that the server plays: at its start, and again for a client that asks. */
  | (SeatMoment & {
      type: 'match';
      round: string;
      options: GivenOptions;
      seats: Seat[];
      seat: number | null;
      secret: boolean;
      /** Those that this seat may know. */
      moves: string[];
      moveCount: number;
      /** The number of this seat's next move. */
      number: number;
      result: Result;
      /** Game time as this was sent. */
      now: number;
      stopped: boolean;
      /** Once the round is over. */
      record?: GameRecord;
      /** It was asked for, to be played from its start. */
      replay?: boolean;
    })
  /** A move or a deadline. `number` is there for the seat that moved. */
  | (SeatMoment & { type: 'step'; seat?: number; move?: string; number?: number; result?: Result })
  /** For a move that made no step. */
  | { type: 'answer'; number: number; answer: PlayAnswer }
  /** A real-time match as the server has it, for the player's worker to go on with. */
  | { type: 'stream'; round: string; record: GameRecord; now: number; refused?: boolean }
  /** The host's own: the connection is lost, until the next `match` or `stream`. */
  | { type: 'offline' }
  /** The host's own: there is no match to show. */
  | { type: 'none' };

export type ServerMessage =
  | MatchMessage
  | { type: 'welcome'; member: number }
  | { type: 'room'; room: RoomView }
  /** The racers that have changed. */
  | { type: 'standings'; racers: Racer[] }
  | ({ type: 'refused' } & Refused)
  /** The last message of a connection that must not be made again unasked. */
  | ({ type: 'closed' } & Refused)
  | { type: 'pong' };

export const integer = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const text = v.pipe(v.string(), v.maxLength(LIMITS.text));
const time = integer(0, LIMITS.time);
const number = integer(0, LIMITS.moves);
const member = integer(0, 1e9);

const fromGame = [
  v.object({ type: v.literal('move'), round: text, number, move: text }),
  v.object({
    type: v.literal('moves'),
    round: text,
    from: number,
    moves: v.pipe(v.array(v.tuple([time, text])), v.maxLength(ROOM_LIMITS.moves)),
    time,
  }),
  v.object({ type: v.literal('sync') }),
] as const;

/** All that a game's element may say to a room. */
export const gameMessage = v.variant('type', fromGame);

export const clientMessage = v.variant('type', [
  ...fromGame,
  v.object({
    type: v.literal('set'),
    seats: v.optional(integer(1, LIMITS.seats)),
    turnSeconds: v.optional(integer(0, 600)),
    raceSeconds: v.optional(integer(1, 3600)),
  }),
  v.object({ type: v.literal('watch'), watches: v.boolean() }),
  v.object({ type: v.literal('remove'), member }),
  v.object({ type: v.literal('replay'), member }),
  v.object({
    type: v.picklist([
      'ping',
      'add-computer',
      'start',
      'stop',
      'take-seat',
      'rematch',
      'lobby',
      'leave',
    ]),
  }),
]);

export type GameMessage = v.InferOutput<typeof gameMessage>;
export type ClientMessage = v.InferOutput<typeof clientMessage>;
