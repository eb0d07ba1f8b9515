import { Dexie, liveQuery } from 'dexie';
import type { GameRecord, Result } from 'parlour/core';
import { DEFAULT_ACCOUNTS } from './accounts/default-accounts.js';
import { defineDatabase, type Database } from './database.js';

/** PBKDF2-HMAC-SHA-256, giving 32 bytes. */
export type Derive = (
  password: Uint8Array<ArrayBuffer>,
  salt: Uint8Array<ArrayBuffer>,
  rounds: number,
) => Promise<Uint8Array>;

/** What a replay made of a record. `daily` is its date, if it really is that day's game. */
export interface Verdict {
  result: Result;
  over: boolean;
  daily?: string;
}

/** Replays a record. Gives nothing where the game's rules are not to be had; throws if it is illegal. */
export type Verifier = (record: GameRecord) => Promise<Verdict | undefined>;

/** How much of a long job is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** Why things are not being kept. `outdated` means that a newer build has upgraded the database. */
export type Trouble = 'unavailable' | 'full' | 'outdated';

export interface StoreOptions {
  name?: string;
  /** False for a store that has only its guest. */
  accounts?: boolean;
  /** Hashes passwords where `crypto.subtle` is missing, as on plain http. */
  deriveWithoutSubtle?: Derive;
  /** Rounds for new passwords. */
  rounds?: number;
  /** Called when another tab needs the database for an upgrade. This tab has then let go of it. */
  outdated?(): void;
}

/** What each of the service's functions takes first. */
export interface Store extends Pick<StoreOptions, 'deriveWithoutSubtle'> {
  db: Database;
  rounds: number;
}

/** The database opens with the first call, and again if its connection drops. */
export function createStore({
  name = 'parlour',
  accounts = true,
  rounds = 600_000,
  deriveWithoutSubtle,
  outdated,
}: StoreOptions = {}): Store {
  const db = defineDatabase(name);
  // Only a new database is populated, so a default account that was changed or deleted stays so.
  if (accounts) db.on('populate', () => db.users.bulkAdd(DEFAULT_ACCOUNTS));
  db.on('versionchange', ({ newVersion }) => {
    // With no new version it is being deleted, and Dexie's own handler lets it be made again.
    if (!newVersion) return;
    db.close();
    outdated?.();
    return false;
  });
  return { db, rounds, deriveWithoutSubtle };
}

/** Runs a query now and whenever what it read changes, in any tab. Gives the way to stop. */
export function watch<Answer>(
  query: () => Promise<Answer>,
  next: (answer: Answer) => void,
  error: (error: unknown) => void,
): () => void {
  if (!Dexie.dependencies.indexedDB) {
    // A live query would never run, where the query itself fails with the cause.
    Promise.resolve().then(query).then(next, error);
    return () => {};
  }
  const subscription = liveQuery(async () => {
    try {
      return { answer: await query() };
    } catch (cause) {
      // Dexie keeps some failures to itself, such as a closed database, and a screen would wait for ever.
      return { cause };
    }
  }).subscribe({
    next: (outcome) => ('cause' in outcome ? error(outcome.cause) : next(outcome.answer)),
    error,
  });
  return () => subscription.unsubscribe();
}
