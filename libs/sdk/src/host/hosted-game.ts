import type { GameRecord, GivenOptions, Translate } from 'parlour/core';
import type { MatchClient } from '../match/match-client.js';

/** A match in a worker of the game's own. */
export interface LocalMatch extends MatchClient {
  /** Its record so far. Moves are added in place. */
  readonly log?: GameRecord;
  load(record: unknown, round: string): Promise<void>;
  run(running: boolean): void;
  /** Ends its worker. */
  close(): void;
}

/** What a game lets its host do, so that the host can play it online. */
export interface HostedGame {
  title: string;
  /** Translates the game's own texts, such as its title and its leaderboards' names. An earlier game lacks it. */
  t?: Translate;
  /** The options that the next deal would have, with any that are picked in an open Options panel. */
  options(): Promise<GivenOptions>;
  /** Shows a match in place of the game's own, which waits until this is called with none. */
  show(match?: MatchClient, asReplay?: boolean): void;
  /** For a real-time game, which cannot wait for a server. Its clock never stalls. */
  newLocalMatch(): LocalMatch;
}
