import type { User } from '#protocol';
import { defineDatabase, type Database } from './database.js';
import { upgradeFrom1 } from './upgrade.js';

/** PBKDF2-HMAC-SHA-256, giving 32 bytes. */
export type Derive = (
  password: Uint8Array<ArrayBuffer>,
  salt: Uint8Array<ArrayBuffer>,
  rounds: number,
) => Promise<Uint8Array>;

export interface LocalOptions {
  name?: string;
  /** The users of a new database. Without any, it has only its guest. */
  firstUsers?: User[];
  /** Hashes passwords where `crypto.subtle` is missing, as on plain http. */
  deriveWithoutSubtle?: Derive;
  /** Rounds for new passwords. */
  rounds?: number;
  /** Called when another tab needs the database for an upgrade. This tab has then let go of it. */
  outdated?(): void;
}

/** A browser's database, as the functions on it take it. */
export interface Local extends Pick<LocalOptions, 'deriveWithoutSubtle'> {
  db: Database;
  rounds: number;
}

/** The database opens with the first call, and again if its connection drops. */
export function openLocal({
  name = 'parlour',
  firstUsers = [],
  rounds = 600_000,
  deriveWithoutSubtle,
  outdated,
}: LocalOptions = {}): Local {
  const db = defineDatabase(name, upgradeFrom1);
  // Only a new database is populated, so a default account that was changed or deleted stays so.
  db.on('populate', () => db.users.bulkAdd(firstUsers));
  db.on('versionchange', ({ newVersion }) => {
    // With no new version it is being deleted, and Dexie's own handler lets it be made again.
    if (!newVersion) return;
    db.close();
    outdated?.();
    return false;
  });
  return { db, rounds, deriveWithoutSubtle };
}
