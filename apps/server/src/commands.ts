// What whoever runs a server does beside running it. Each gives the lines to print.
import { makeCode } from '#protocol';
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  openAsBlob,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ensure } from 'parlour/core';
import { hashPassword } from './accounts/passwords.js';
import { importPortal } from './backup/import-portal.js';
import { isServerBackup, restoreServerBackup } from './backup/restore.js';
import { backupLines } from './backup/write.js';
import { openDatabase, type Place } from './database/connect.js';
import { sqliteFile } from './database/sqlite-file.js';
import type { Db } from './database/tables.js';
import { Games } from './games/games.js';
import type { Settings } from './settings.js';
import { allUsernames, setPassword, userNamed } from './users/queries.js';

const PASSWORD_LENGTH = 14;

const isFile = (path: string): boolean => !!statSync(path, { throwIfNoEntry: false })?.isFile();

async function withDatabase<Answer>(
  place: Place,
  work: (db: Db) => Promise<Answer>,
): Promise<Answer> {
  const db = await openDatabase(place);
  return work(db).finally(() => db.destroy());
}

/** In the wrong folder, a command would quietly work on a new, empty database. */
function requireData({ data, databaseUrl }: Place): void {
  ensure(
    databaseUrl || isFile(sqliteFile(data)),
    `There is no database in ${data}. Give its folder as --data.`,
  );
}

/** A backup that fails leaves an earlier file of its name whole. */
async function writeBackup(place: Place, file: string): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await pipeline(backupLines(place), createWriteStream(partial, { mode: 0o600, flush: true }));
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

export async function backUp(place: Place, file: string): Promise<string[]> {
  requireData(place);
  ensure(existsSync(dirname(file)), `There is no folder ${dirname(file)}.`);
  ensure(
    !isFile(file) || !statSync(file).size || (await isServerBackup(await openAsBlob(file))),
    `${file} is no backup, so it was not replaced. Choose another name.`,
  );
  await withDatabase(place, () => writeBackup(place, file));
  return [`The backup is in ${file}.`];
}

export async function restore(settings: Settings, path: string): Promise<string[]> {
  ensure(isFile(path), `There is no file ${path}.`);
  const file = await openAsBlob(path);
  return withDatabase(settings, async (db) => {
    const lines: string[] = [];
    const before = join(settings.data, `before-restore-${Date.now()}.jsonl`);
    if ((await allUsernames(db)).length) {
      mkdirSync(settings.data, { recursive: true, mode: 0o700 });
      await writeBackup(settings, before);
      lines.push(`What was there before is in ${before}.`);
    }
    const games = new Games(db, settings.portal);
    try {
      if (await isServerBackup(file)) await restoreServerBackup(db, file);
      else lines.push(...(await importPortal(db, games, file)).refused);
    } catch (error) {
      rmSync(before, { force: true });
      throw error;
    } finally {
      games.stop();
    }
    const where = settings.databaseUrl ? 'PostgreSQL' : resolve(settings.data);
    return [`Restored to ${where}, with ${(await allUsernames(db)).length} users.`, ...lines];
  });
}

export async function resetPassword(place: Place, username: string): Promise<string[]> {
  requireData(place);
  return withDatabase(place, async (db) => {
    const user = await userNamed(db, username);
    ensure(user, `There is no user ${username}.`);
    const password = makeCode(PASSWORD_LENGTH);
    const hash = await hashPassword(password);
    await db.transaction().execute((trx) => setPassword(trx, user.id, hash));
    return [`The new password of ${user.username} is: ${password}`];
  });
}
