import { createContext } from '@lit/context';
import type { GameRecord, GivenOptions, Result, TimedMove } from 'parlour/core';
import type { HostedGame } from './hosted-game.js';

/** One playing of a game. Its id lasts through saving and resuming, so a result is kept once. */
export interface Round {
  id: string;
  record: GameRecord;
  /** What the game itself makes of a finished round. A host checks it against the record. */
  result?: Result;
}

/** The moves that a round has had since it was last saved. */
export interface NewMoves {
  id: string;
  /** How many moves came before these. */
  from: number;
  moves: TimedMove[];
  /** The game time reached. */
  time: number;
}

/** What a host knows of this player and this game. */
export interface PlayerContext {
  player?: string;
  /** Used where the element's own attributes are silent. */
  settings?: GivenOptions;
  /** The best ranked score on each leaderboard. */
  bests?: Record<string, number>;
  /** Whatever the game keeps from one round to the next, such as the puzzles solved so far. */
  progress?: unknown;
  /** The unfinished round in this slot. */
  saved?: Round;
  /** That round is live in another tab. */
  elsewhere?: boolean;
  /** The round that is the player's one ranked try at the daily game of this date. */
  dailyTry?: { date: string; id: string };
  /** The player came to choose a game, so one that likes to may open on its options. */
  offerOptions?: boolean;
  /** The player may change how the game looks and not how it plays, as in a teacher's set. */
  fixesRules?: boolean;
  /** The host has a Full screen button, so the game needs none. */
  offersFullScreen?: boolean;
  /** The game shows a button for the host's `playOnline`. */
  offersOnline?: boolean;
}

/** What a host made of a finished round. */
export interface Outcome {
  /** The round's id. */
  id: string;
  ranked: boolean;
  /** It beat a best that the player had. */
  newBest: boolean;
}

/** What a host tells a game unasked. */
export type HostNews =
  /** Another tab has the slot now. */
  | { kind: 'taken' }
  /** The player has signed in, so `open` has another answer. */
  | { kind: 'signed-in' }
  /** Something was kept, and these facts about the player are different for it. */
  | { kind: 'kept'; changes: Pick<PlayerContext, 'bests' | 'dailyTry'>; outcome?: Outcome };

/**
 * What a page may offer the games in it, the same in a sandbox. A slot names the attributes that a round was started with, as a query string.
 * A game plays without any of the optional methods.
 */
export interface Host {
  /** Takes the slot for this tab. With `ifFree`, it leaves a slot that is live in another, and says `elsewhere`. */
  open(game: string, slot: string, ifFree?: boolean): Promise<PlayerContext>;
  /** Keeps an unfinished round; `null` empties the slot. */
  save(game: string, slot: string, round: Round | null): Promise<void>;
  /** Keeps a result and empties the slot. `rulesUrl` helps a host that has no manifest to check it. */
  finish(game: string, slot: string, round: Round, rulesUrl?: string): Promise<void>;
  /** Merges settings into those kept, or replaces the progress. */
  keep(game: string, changes: Pick<PlayerContext, 'settings' | 'progress'>): Promise<void>;
  /** Adds moves to the saved round. False if they do not follow on from it, and it must be saved whole. */
  append?(game: string, slot: string, moves: NewMoves): Promise<boolean>;
  /** Changes the progress in one transaction, and gives what it then is. `change` may be called more than once. */
  updateProgress?(game: string, change: (progress: unknown) => unknown): Promise<unknown>;
  /** Sends news until the function that it gives is called. That also leaves the slot free for other tabs. */
  subscribe?(game: string, listener: (news: HostNews) => void): () => void;
  /** Hands the host what it needs to play the game online, until the function that it gives is called. */
  attach?(game: string, hosted: HostedGame): () => void;
  /** The player has pressed Play online. */
  playOnline?(game: string): Promise<void>;
  /** One of the manifest's `files`, where the game cannot fetch it. */
  readFile?(path: string): Promise<Blob>;
  /** Offers a download, where the game cannot start one. */
  saveFile?(name: string, content: Blob): Promise<void>;
}

/** A string, because a game and its host are separate bundles, and keys compare by identity. */
export const hostContext = createContext<Host, 'parlour/host@1'>('parlour/host@1');
