// What a room keeps in the database. Any process can go on with a room from this.
import type { Member, RoundView } from '#protocol';
import type { GameRecord, GivenOptions, Result, TimedMove } from 'parlour/core';
import type { Deal, Description } from './referee/referee.js';

/** Who asks for a place. */
export interface Visitor {
  /** Stands for their browser. */
  key: string;
  userId?: string;
  name?: string;
  /** Their tab was in this room as a guest, before they signed in. */
  wasGuest?: boolean;
}

export interface StoredMember
  extends Omit<Member, 'away'>, Partial<Pick<Visitor, 'key' | 'userId'>> {
  /** They were removed, and may not come back. */
  removed?: boolean;
}

export interface RoundState extends RoundView {
  players: number[];
}

export interface RoomState extends Description {
  code: string;
  game: string;
  /** The site under whose host it was made. */
  site?: string;
  quick: boolean;
  /** A quick match that has had all its players, and takes no others. */
  paired?: boolean;
  seats: number;
  turnSeconds: number;
  raceSeconds: number;
  members: StoredMember[];
  /** The id that the last member got. The maker's is 1. */
  lastId: number;
  /** How many rounds have begun, by which the first seat moves on. */
  rounds: number;
  round?: RoundState;
}

export interface StoredRoom {
  state: RoomState;
  options: GivenOptions;
  deal?: Deal;
  /** The round's moves: a list for a table, and one for each racer. Each has its seat. */
  moves: TimedMove[][];
}

export type TableOutcome = 'win' | 'draw' | 'loss';

/** What a round leaves for the leaderboards and the statistics. */
export interface RoundResults {
  round: string;
  game: string;
  site?: string;
  /** A race of one, in which nobody could have seen the deal first. */
  alone: boolean;
  scores: { member: StoredMember; result: Result; record: GameRecord }[];
  outcomes: { member: StoredMember; outcome: TableOutcome }[];
}

export interface RoomChange {
  state?: RoomState;
  /** A new round's. The moves of the last one go. */
  deal?: Deal;
  moves?: { match: number; from: number; list: TimedMove[] };
  results?: RoundResults;
}

const TURN_SECONDS = 60;
const RACE_SECONDS = 300;

export function newRoomState(
  facts: Pick<RoomState, 'code' | 'game' | 'site' | 'quick'>,
  description: Description,
): RoomState {
  const counts = description.layouts.map(({ seats }) => seats);
  const tables = counts.filter((seats) => seats > 1);
  return {
    ...facts,
    ...description,
    seats: facts.quick && tables.length ? Math.min(...tables) : counts[0],
    turnSeconds: TURN_SECONDS,
    raceSeconds: RACE_SECONDS,
    members: [],
    lastId: 0,
    rounds: 0,
  };
}
