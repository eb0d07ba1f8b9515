// What everyone in a room is told of it.
import type { Phrase, Result } from 'parlour/core';

export interface Member {
  id: number;
  name: string;
  computer?: boolean;
  /** They chose not to play. */
  watches?: boolean;
  /** They have no connection just now. */
  away?: boolean;
  /** They went for good, and are listed only for the round that they were in. */
  left?: boolean;
  wantsRematch?: boolean;
}

/** Why a round ended. Only `played` leaves every match finished by its rules. */
export type Ending = 'played' | 'forfeit' | 'time' | 'stopped' | 'abandoned' | 'failed';

export type Shown = Pick<Result, 'score' | 'unit' | 'unfinished' | 'unfinishedPhrase'>;

/** A racer, as far as they have come. */
export interface Racer extends Shown {
  member: number;
  progress: number;
  /** The game time at which their game ended. */
  endedAt?: number;
  /** A real-time game in small, for the other players only. */
  field?: string[];
}

export interface Placing extends Shown {
  member: number;
  /** From 1. Equals share a place. */
  place: number;
}

export interface RoundView {
  id: string;
  /** Game time as this was sent. It is below zero during the countdown. */
  time: number;
  /** Which way a race's scores rank. */
  order: Result['order'];
  /** The members whose seats the computer is playing. */
  standIns: number[];
  ending?: Ending;
  placings?: Placing[];
}

export interface RoomView {
  code: string;
  game: string;
  /** The options in words, as `4×6`. */
  label: string;
  labelPhrase?: Phrase;
  /** The label up to its first comma, for the lobby. An earlier server sends none. */
  briefLabel?: Phrase;
  quick: boolean;
  /** One seat means a race. */
  seats: number;
  /** The numbers of seats that this game can be played with. */
  seatChoices: number[];
  hasComputer: boolean;
  /** 0 for no clock. */
  turnSeconds: number;
  raceSeconds: number;
  members: Member[];
  /** Who plays, in the order of the seats. */
  players: number[];
  /** Who may start, remove and change things. */
  lead?: number;
  /** None in the lobby. */
  round?: RoundView;
}

/** Lower is better. Where a low score wins, an unfinished game has none yet, and goes by its progress. */
function sortKey(racer: Racer, order: Result['order']): number[] {
  const finished = racer.endedAt !== undefined && !racer.unfinished;
  if (order === 'high') return [-racer.score, 0, (finished && racer.endedAt) || Infinity];
  return finished ? [0, racer.score, racer.endedAt!] : [1, -racer.progress, 0];
}

/** The racers from first to last. Of two equal scores, the earlier finish is ahead. */
export function placeRacers(racers: Racer[], order: Result['order']): (Racer & Placing)[] {
  const compare = (one: Racer, other: Racer): number => {
    const [mine, theirs] = [sortKey(one, order), sortKey(other, order)];
    const at = mine.findIndex((part, index) => part !== theirs[index]);
    return at < 0 ? 0 : mine[at] < theirs[at] ? -1 : 1;
  };
  const sorted = racers.toSorted(compare);
  return sorted.map((racer) => ({
    ...racer,
    place: sorted.findIndex((other) => !compare(racer, other)) + 1,
  }));
}
