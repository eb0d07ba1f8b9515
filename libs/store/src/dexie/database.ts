import type { Row, TableName } from '#protocol';
import { Dexie, type Collection, type Table } from 'dexie';
import type { GameRecord } from 'parlour/core';
import { guardedIndexedDB } from './guarded-open.js';

/** What belongs to this device and not to its players, and so is in no backup. */
interface Device {
  /** The id of whoever is signed in. It is here so that every tab follows it. */
  session: string;
  lastUsername: string;
  failures: { key: string; count: number; until: number }[];
  recoveryCode: string;
  lastBackupAt: number;
  /** The daily tries that the guest had at the last sign-in. */
  guestTries: Row<'dailyTries'>[];

  // Only a server's copy has the rest.
  deviceId: string;
  sealKey: string;
  /** Changes whenever the server may have other answers, so that watched queries ask again. */
  revision: number;
  /** The last try at sending left something behind. */
  stuck: boolean;
  /** When this browser's static portal was brought over. */
  broughtAt: number;
}

/** Something of a player's that has been written. */
export type Change = { userId: string; game: string } & (
  | { kind: 'settings' | 'progress' }
  /** `id` is the slot, the date or the score's id. */
  | { kind: 'round' | 'daily' | 'pin'; id: string }
  | { kind: 'score'; id: string; record?: GameRecord; score?: number }
);

export type Database = Dexie & { [Name in TableName]: Table<Row<Name>> } & {
  device: Table<{ key: string; value: unknown }>;
  /** A server's copy has these: it notes each change in its outbox, in the same transaction. */
  outbox?: Table;
  noteChange?(change: Change): Promise<unknown>;
};

export type Tables = (TableName | 'device')[];

/** A released version is never edited: a change adds the next one, with its upgrade. */
export function defineDatabase(
  name: string,
  upgradeFrom1: (db: Database) => Promise<void>,
): Database {
  const db = new Dexie(name, {
    // Dexie's query cache copies every bulk write, and no query here is hot enough to repay that.
    cache: 'disabled',
    // Closing it fails the calls that wait. If the answer still comes, later calls use it.
    indexedDB: guardedIndexedDB((): void => db.close()),
  }) as Database;
  db.version(1).stores({
    users: 'id, &key, role, *words',
    settings: '[userId+game]',
    saved: '[userId+game+slot]',
    dailyTries: '[userId+game+date]',
    scores: 'id, [userId+game+board+at]',
    records: 'id',
    standings: '[userId+game+board], [game+board+rank+best.at]',
    boards: '[game+board]',
    plugins: 'id',
    pluginFiles: '[plugin+path]',
    device: 'key',
  });
  db.version(2)
    .stores({ savedMoves: '[userId+game+slot+from]', pending: 'id, userId' })
    .upgrade(() => upgradeFrom1(db));
  db.version(3).stores({
    scores: 'id, [userId+game+board+at], report.set',
    sets: 'id, userId',
    setFiles: '[setId+name], name',
    media: 'name',
  });
  return db;
}

export async function recall<Key extends keyof Device>(
  db: Database,
  key: Key,
): Promise<Device[Key] | undefined> {
  return (await db.device.get(key))?.value as Device[Key] | undefined;
}

export function remember<Key extends keyof Device>(
  db: Database,
  key: Key,
  value: Device[Key] | undefined,
): Promise<unknown> {
  return db.device.put({ key, value });
}

/** The rows whose compound key, or index, begins with these parts. */
export function startingWith<Item>(
  table: Table<Item>,
  parts: string[],
  index = ':id',
): Collection<Item> {
  return table.where(index).between(parts, [...parts, Dexie.maxKey], true, true);
}

/** A player's scores, or those in one game or on one board, where they come oldest first. */
export function scoresOf(db: Database, ...parts: string[]): Collection<Row<'scores'>> {
  return startingWith(db.scores, parts, '[userId+game+board+at]');
}

/** A board's ranked players, best first. */
export function ranking(db: Database, game: string, board: string): Collection<Row<'standings'>> {
  return startingWith(db.standings, [game, board], '[game+board+rank+best.at]');
}

/** All or nothing, with only these tables locked. Awaiting anything but the database inside it would commit it early. */
export function atomically<Answer>(
  db: Database,
  tables: Tables,
  work: () => Promise<Answer>,
): Promise<Answer> {
  return db.transaction('rw', db.outbox ? [...tables, 'outbox'] : tables, work);
}
