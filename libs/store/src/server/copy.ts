// The signed-in player's data, in the same tables as a static portal has, and what is still to send.
import { GUEST } from '#protocol';
import type { Table } from 'dexie';
import { randomSeed } from 'parlour/core';
import { recall, type Change, type Database } from '../dexie/database.js';
import { openLocal, type Local } from '../dexie/local.js';

/** The latest change of one thing. All but a score are read afresh when they are sent. */
export type Entry = Change & {
  key: string;
  /** Tells this change from one that comes while it is being sent. */
  stamp: string;
  at: number;
};

/** The server's last answer about a set, or about a pupil's assignments. */
export interface Opened {
  key: ['table', setId: string] | ['game', setId: string, game: string] | ['to-do'];
  value: unknown;
  /** The files that it names, which stay in `media` while it does. */
  media: string[];
  at: number;
}

export type CopyDatabase = Database & {
  outbox: Table<Entry>;
  /** The server's version of each saved round, as it was last seen. */
  versions: Table<{ userId: string; game: string; slot: string; version: string }>;
  /** The encrypted rows of players who signed out with something unsent. */
  sealed: Table<{ userId: string; bytes: Uint8Array }>;
  opened: Table<Opened, Opened['key']>;
};

export type Copy = Local & { db: CopyDatabase };

export const keyOf = (change: Pick<Change, 'kind' | 'game'> & { id?: string }): string =>
  JSON.stringify([change.kind, change.game, change.id]);

export function openCopy(name: string, outdated?: () => void): Copy {
  const local = openLocal({ name, outdated }) as Copy;
  const { db } = local;
  // Each table stays in the version that added it. An upgrade deletes any that its old version does not name.
  db.version(2).stores({
    outbox: '[userId+key], userId',
    versions: '[userId+game+slot]',
    sealed: 'userId',
  });
  db.version(3).stores({ opened: 'key, at' });
  db.noteChange = async (change) => {
    // A guest's scores wait in case the guest signs in and keeps them.
    if (change.userId !== GUEST || change.kind === 'score')
      await db.outbox.put({ ...change, key: keyOf(change), stamp: randomSeed(), at: Date.now() });
  };
  return local;
}

/** Runs work on a player's rows, unless they have signed out meanwhile. */
export function whileSignedIn<Answer>(
  db: CopyDatabase,
  userId: string,
  work: () => Promise<Answer>,
): Promise<Answer | false> {
  return db.transaction(
    'rw',
    db.tables,
    async () => (await recall(db, 'session')) === userId && work(),
  );
}
