import type { Progress, Verifier } from '#protocol';
import type { Phrase } from 'parlour/core';
import type { Results } from './results-file.js';

/** The account that a file's scores go to. */
export interface MergeTarget {
  id: string;
  username: string;
  name: string;
  isNew: boolean;
}

export interface PlannedMerge {
  target: MergeTarget;
  /** Why that account. `taken` is a new one, since the file's username may be someone else's. */
  reason: 'chosen' | 'scores' | 'name' | 'username' | 'taken' | 'new';
  /** How many of its scores are neither here nor in an earlier file. */
  fresh: number;
  /** The usernames of other accounts with the player's name. */
  namesakes: string[];
  /** An earlier file goes to the same account. */
  shared: boolean;
}

export interface MergeReport {
  player: string;
  /** Whether the player had no account here, and got one without a password. */
  newPlayer: boolean;
  added: number;
  /** Of those added, how many came without a record that could be replayed. */
  unchecked: number;
  alreadyHere: number;
  /** Why each refused score was refused. */
  refused: Phrase[];
}

/** Taking in the results files of players on other devices, for an admin. */
export interface Merges {
  /** Whose each file is taken to be. `chosen` has the usernames that an admin gave, in the files' order. */
  preview(files: Results[], chosen?: (string | undefined)[]): Promise<PlannedMerge[]>;
  /** Merging a file again adds nothing. By default, `target` is what a preview of this file alone would show. */
  merge(
    file: Blob | Results,
    verify: Verifier,
    progress?: Progress,
    target?: MergeTarget,
  ): Promise<MergeReport>;
}
