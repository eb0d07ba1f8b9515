import type { Score } from '#protocol';
import type { GameRecord, Phrase } from 'parlour/core';
import type { Round } from 'parlour/sdk';

/** A finished game. */
export type Try = Score & { record?: GameRecord };

/** Where a page with no portal keeps a pupil's play. It is told nothing of practice. */
export interface Keeper {
  /** The game under way. */
  readonly round?: Round;
  /** The pupil's finished games that it knows of, oldest first. */
  readonly tries: Try[];
  /** Whether the teacher gets results with no file. */
  readonly reports: boolean;
  /** For the pupil: where the last result has gone, sentence by sentence. */
  readonly note: Phrase[];
  save(round?: Round): Promise<void>;
  finish(finished: Try): void;
}
