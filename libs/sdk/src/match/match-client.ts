import type {
  GameRecord,
  GivenOptions,
  Mark,
  Opponent,
  ParlourError,
  PlayAnswer,
  Result,
  Seat,
  Status,
} from 'parlour/core';

/** One moment of a match, as the rules show it to this screen. */
export interface Moment<View = unknown> {
  view: View;
  /** Whose view it is; `null` for an onlooker's. */
  seat: number | null;
  seats: readonly Seat[];
  /** In a secret game on one device, the seat that must take the device before play goes on. */
  handOver?: number;
  secret?: boolean;
  status: Status;
  result: Result;
  /** Game time. */
  time: number;
  /** The game time at which something next happens by itself. */
  due: number | null;
  /** The first seat that a bot plays. `seats` has them all. */
  opponent?: Opponent;
  /** The live options, as the rules now have them. */
  settings: GivenOptions;
  /** The moves that would let go of whatever is held down. */
  releases: string[];
}

/** All that an element may know of its match at one moment. It never holds the seed. */
export interface Snapshot<View = unknown> extends Moment<View> {
  /** The round's id, which lasts through saving and resuming. */
  round: string;
  /** Whether this round goes on from an ending that was undone. */
  reopened?: boolean;
  /** The options that the game was dealt with. */
  options: GivenOptions;
  /** The date, in a daily game. */
  daily?: string;
  marks: readonly Mark[];
  moveCount: number;
  /** A server referees it. */
  online?: boolean;
  /** It was ended before its rules were done, as by a forfeit. */
  stopped?: boolean;
}

/** Why the view is now different. */
export interface Change<View = unknown> {
  cause: 'start' | 'move' | 'clock' | 'undo' | 'replay';
  before?: Snapshot<View>;
  after: Snapshot<View>;
  /** The move that was made, also when a replay steps over it. None for another seat's secret move. */
  move?: string;
  /** The seat that moved. */
  seat?: number;
}

/** A change, or a new snapshot in which nothing was played: after a mark or a hand-over. */
export type MatchUpdate<View = unknown> =
  Change<View> | (Omit<Change<View>, 'cause'> & { cause: 'refresh' });

/** Hears a `MatchClient`. */
export interface MatchListener<View> {
  updated(update: MatchUpdate<View>): void;
  failed(error: ParlourError): void;
}

/**
 * All that an element knows of its match. Snapshots are pushed, so a move may come from a bot, a
 * clock or another device. The methods that `can` governs are called only while it allows them.
 */
export interface MatchClient<View = unknown> {
  /** The latest; none before the deal. */
  readonly snapshot?: Snapshot<View>;
  readonly can: { undo: boolean; pause: boolean; seek: boolean; hint: boolean };
  /** Game time at this instant, which runs ahead of the snapshot's. */
  readonly time: number;
  /** The moves so far that this screen may know of. */
  readonly moves: string[];
  /** Gives the way to stop. */
  subscribe(listener: MatchListener<View>): () => void;
  /** By default, for the snapshot's seat and now. `instant` is a time of `performance.now()`. */
  play(move: string, seat?: number, instant?: number): Promise<PlayAnswer>;
  /** May reject until the game is over. */
  record(): Promise<GameRecord>;
  /** With `can.undo`: takes back the last move that a person made. */
  undo?(): Promise<void>;
  /** With `can.pause`: lets game time pass, or stops it. */
  run?(running: boolean): void;
  /** With `can.hint`: takes the round off the leaderboards. */
  mark?(mark: Mark): Promise<void>;
  /** Says that the seat in the snapshot's `handOver` now has the device. */
  handOver?(): Promise<void>;
}
