import type { GameRecord, GivenOptions, Phrase, Translate } from 'parlour/core';
import type { Host } from 'parlour/sdk';
import type { GameHost } from '../game-host.js';
import type { MatchLine } from '../online/match/match-line.js';

/** What a game follows of the page around it. */
export interface Appearance {
  theme: string;
  motion: string;
  /** The language, as a tag. Without it, a game in the page has the page's, and one in a sandbox English. */
  lang?: string;
  /** The height that there is room for, in pixels. */
  room: number;
  /** Whether the game takes all of that, as on a phone. */
  fill?: boolean;
}

/** A frame is see-through only while its colour scheme is that of the page around it. */
export const schemeOf = ({ theme }: Appearance): string =>
  theme === 'auto' ? 'light dark' : theme;

export interface Placing {
  attributes: Record<string, string>;
  appearance: Appearance;
  host: Host & Pick<GameHost, 'ended'>;
  /** A game was dealt or resumed, whose scores go on this leaderboard. */
  dealt?(board: string): void;
  /** A record to show as a replay, in place of a game to play. */
  record?: GameRecord;
  /** A room, whose matches the game shows in place of its own. */
  line?: MatchLine;
}

export interface Mounting extends Placing {
  host: GameHost;
  /** Gives a picture or a sound of the set that is played, by its name for `asset()`. */
  readMedia?(name: string): Promise<Blob>;
  /** Asks the player whether to save a file that a sandboxed game offers. */
  offerFile(name: string, content: Blob): Promise<void>;
  /** Asks the player whether to open another site, to which a wrapped game links, and says whether they did. */
  offerLink?(address: string): Promise<boolean>;
  /** A wrapped game's page has loaded, with these errors and missing files. */
  loaded?(faults: string[]): void;
  /** A wrapped game's own button for full screen was pressed. */
  setFullScreen?(on: boolean): void;
  /** Tells the player of something that does not stop the game. */
  tell?(message: Phrase): void;
  /** For what is drawn over a wrapped game. It gives the language of the latest `Appearance`. */
  t?: Translate;
  /** The game broke after it had started, and is gone. */
  failed(error: Error): void;
  /** Removes the game, also while it is still starting. */
  signal: AbortSignal;
}

export interface MountedGame {
  setAppearance(appearance: Appearance): void;
  focus(): void;
  /** The options that its next deal would have. None from a game that does not say. */
  options(): Promise<GivenOptions>;
}
