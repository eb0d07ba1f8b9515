import { createContext } from '@lit/context';
import type { GameRecord, GivenOptions, Result } from 'parlour/core';

/** One playing of a game. Its id lasts through saving and resuming, so a result is kept once. */
export interface Round {
  id: string;
  record: GameRecord;
  /** What the game itself makes of a finished round. A host checks it against the record. */
  result?: Result;
}

/** What a host knows of this player and this game. */
export interface Welcome {
  player?: string;
  /** Used where the element's own attributes are silent. */
  settings?: GivenOptions;
  /** The best ranked score on each board. */
  bests?: Record<string, number>;
  /** Whatever the game last gave to `keep`, such as the puzzles solved so far. */
  progress?: unknown;
  /** The unfinished round in this slot. */
  saved?: Round;
  /** The player came to choose a game, so one that likes to may open on its options. */
  offerOptions?: boolean;
}

/**
 * What a page may offer the games in it. All of it is asynchronous and plain data, so it works
 * across a sandbox. A slot names the attributes that a round was started with, as a query string.
 */
export interface Host {
  open(game: string, slot: string): Promise<Welcome>;
  /** Keeps an unfinished round; `null` empties the slot. */
  save(game: string, slot: string, round: Round | null): Promise<void>;
  /** Keeps a result and empties the slot. `rulesUrl` helps a host that has no manifest to check it. */
  finish(game: string, slot: string, round: Round, rulesUrl?: string): Promise<void>;
  /** Merges settings into those kept, or replaces the progress. */
  keep(game: string, changes: Pick<Welcome, 'settings' | 'progress'>): Promise<void>;
  /** One of the manifest's `files`, where the game cannot fetch it. */
  readFile?(path: string): Promise<Blob>;
  /** Offers a download, where the game cannot start one. */
  saveFile?(name: string, content: Blob): Promise<void>;
}

/** A string, because a game and its host are separate bundles, and keys compare by identity. */
export const hostContext = createContext<Host, 'parlour/host@1'>('parlour/host@1');
