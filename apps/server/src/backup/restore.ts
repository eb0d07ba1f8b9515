import { faultyFile, linesOf, readBytes, unreadable } from '#protocol';
import { ParlourError } from 'parlour/core';
import { isOutOfReach } from '../database/faults.js';
import { SCHEMA_VERSION } from '../database/migrations.js';
import type { Db } from '../database/tables.js';
import { FILE_TABLES, KIND, TABLES, type TableName } from './format.js';

export async function isServerBackup(file: Blob): Promise<boolean> {
  return new TextDecoder().decode(await readBytes(file.slice(0, 100))).includes(`"${KIND}"`);
}

/** It must run in a transaction. */
export async function clearAll(trx: Db): Promise<void> {
  await trx.deleteFrom('rooms').execute();
  for (const table of Object.keys(TABLES).toReversed() as TableName[])
    await trx.deleteFrom(table).execute();
}

async function insertLines(trx: Db, file: Blob): Promise<void> {
  let [number, count] = [0, 0];
  try {
    for await (const [line] of linesOf(file)) {
      const part = (++number, line.trim() && JSON.parse(line));
      if (number === 1 && part.format > SCHEMA_VERSION) throw faultyFile('backup', 'newer');
      if (number === 1 || !part) continue;
      const [table, rows] = part as [TableName, { bytes: string | Buffer }[]] | ['end', number];
      if (table === 'end' && rows === count) return;
      if (table === 'end' || !Object.hasOwn(TABLES, table)) break;
      if (FILE_TABLES.includes(table))
        for (const row of rows) row.bytes = Buffer.from(row.bytes as string, 'base64');
      await trx
        .insertInto(table)
        .values(rows as never)
        .execute();
      count += rows.length;
    }
  } catch (error) {
    if (error instanceof ParlourError || isOutOfReach(error)) throw error;
  }
  throw unreadable('backup', `it is cut short or damaged at line ${number}`);
}

/** Replaces everything with a server's backup, all or nothing. */
export function restoreServerBackup(db: Db, file: Blob): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await clearAll(trx);
    await insertLines(trx, file);
  });
}
