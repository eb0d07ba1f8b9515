import type { GameMessage, MatchMessage } from '#protocol';
import type { GameRecord, GivenOptions, Phrase } from 'parlour/core';
import type { Host, HostNews } from 'parlour/sdk';
import type { GameHost } from '../game-host.js';
import type { Appearance } from '../mount/mounting.js';

/** What a frame is started with. */
export interface Launch {
  tag: string;
  title: string;
  script: Blob;
  attributes: Record<string, string>;
  appearance: Appearance;
  record?: GameRecord;
  /** Whether the game is in a room. */
  online: boolean;
}

/** What a frame may ask of the portal, by comlink. */
export interface Portal extends Required<
  Omit<Host, 'updateProgress' | 'subscribe' | 'attach' | 'playOnline'>
> {
  replaceProgress: GameHost['replaceProgress'];
  started(): void;
  dealt(board: string): void;
  failed(message: string, phrase?: Phrase): void;
  ended(detail: unknown): Promise<void>;
  resized(height: number): void;
  alive(): void;
  tellRoom(message: GameMessage): void;
  /** Answers the notice `askOptions`. */
  options(options: GivenOptions): void;
}

/** What the portal tells a frame. It waits for no answer, so a frame cannot hold it up. */
export type Notice =
  | { appearance: Appearance }
  | { ping: true }
  | { focus: true }
  | { news: HostNews }
  | { match: MatchMessage }
  | { askOptions: true };
