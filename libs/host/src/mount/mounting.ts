import type { GameRecord } from 'parlour/core';
import type { DeskHost } from '../desk-host.js';

/** What a game follows of the page around it. */
export interface Looks {
  theme: string;
  motion: string;
  /** The height that there is room for, in pixels. */
  room: number;
}

export interface Placing {
  attributes: Record<string, string>;
  looks: Looks;
  host: DeskHost;
  /** A record to show as a replay, in place of a game to play. */
  record?: GameRecord;
}

export interface Mounting extends Placing {
  /** Asks the player whether to save a file that a sandboxed game offers. */
  offerFile(name: string, content: Blob): Promise<void>;
  /** The game broke after it had started, and is gone. */
  failed(error: Error): void;
  /** Removes the game, also while it is still starting. */
  signal: AbortSignal;
}

export interface MountedGame {
  dress(looks: Looks): void;
  focus(): void;
}
