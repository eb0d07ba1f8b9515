import type { Ending, GameMessage, Placing } from '#protocol';
import { inEnglish, type Phrase, type Result, type TimedMove } from 'parlour/core';
import type { Attendance } from '../attendance.js';
import type { RoomPorts } from '../ports.js';
import type { Deal } from '../referee/referee.js';
import type { Scheduler } from '../scheduler.js';
import type { RoomState, RoundResults, RoundState, StoredMember } from '../state.js';

export type Conclusion = { placings: Placing[] } & Partial<
  Pick<RoundResults, 'scores' | 'outcomes'>
>;

/** What a room gives the round in it. */
export interface RoundSetting {
  room: RoomState;
  state: RoundState;
  deal: Deal;
  /** Those that were stored, by match. */
  moves: TimedMove[][];
  /** By seat, or by racer. */
  players: StoredMember[];
  ports: RoomPorts;
  scheduler: Scheduler;
  attendance: Attendance;
  /** Game time, which does not pass while the room is out of memory. */
  now(): number;
  /** Stores the room's state, and tells everyone. */
  changed(): void;
  /** Stores the game time reached. */
  keepTime(): void;
  end(ending: Ending): Promise<void>;
}

/** A table or a race. Its room calls it one task at a time. */
export interface Round {
  /** Loads the matches, and goes on with them unless the round is over. */
  begin(): Promise<void>;
  /** Sends a member all that they may see. Once the round is over, `whose` asks for a player's game as a replay. */
  show(member: number, whose?: number): Promise<void>;
  hear(member: number, message: Exclude<GameMessage, { type: 'sync' }>): Promise<void>;
  /** A member has gone for good, or has come back. */
  setPresent(member: number, here: boolean): Promise<void>;
  /** Stops play, and says how each player did. */
  conclude(ending: Ending): Promise<Conclusion>;
  /** Frees its timers and its matches. */
  close(): void;
}

/** A result's `unfinished` and `unfinishedPhrase`, from one phrase. */
export const unfinishedAs = (why: Phrase): Pick<Result, 'unfinished' | 'unfinishedPhrase'> => ({
  unfinished: inEnglish(why),
  unfinishedPhrase: why,
});
