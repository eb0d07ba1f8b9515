import type { GameRecord } from 'parlour/core';
import type { Host } from 'parlour/sdk';
import type { Looks } from '../mount/mounting.js';

/** What a frame is started with. */
export interface Launch {
  tag: string;
  script: Blob;
  attributes: Record<string, string>;
  looks: Looks;
  record?: GameRecord;
}

/** What a frame may ask of the portal, by comlink. */
export interface Portal extends Required<Host> {
  started(): void;
  failed(message: string): void;
  ended(detail: unknown): Promise<void>;
  resized(height: number): void;
  alive(): void;
}

/** What the portal tells a frame. It waits for no answer, so a frame cannot hold it up. */
export type Notice = { looks: Looks } | { ping: true } | { focus: true };
