import { BACKUP_FORMAT, type Progress, type TableName } from '#protocol';
import { requireAdmin } from '../accounts/session.js';
import { remember, type Database } from '../database.js';
import type { Local } from '../local.js';
import { eachBatch } from './batches.js';

/** Rows to a line of the file, for each table in it. Records, sets and files can be large. */
const BATCH_SIZES: Record<TableName, number> = {
  users: 250,
  settings: 100,
  saved: 10,
  savedMoves: 500,
  pending: 10,
  dailyTries: 500,
  scores: 500,
  records: 20,
  standings: 500,
  boards: 500,
  plugins: 1,
  pluginFiles: 5,
  sets: 5,
  setFiles: 500,
  media: 5,
};

/** One JSON file of everything, laid out a batch to a line, so that any size can be read back. */
export async function backupOf(db: Database, progress?: Progress): Promise<Blob> {
  const parts: BlobPart[] = [
    `{"parlour":"backup","format":${BACKUP_FORMAT},"madeAt":${Date.now()},"batches":[\n`,
  ];
  let written = 0;
  await db.transaction('r', db.tables, async () => {
    let total = 0;
    for (const name in BATCH_SIZES) total += await db.table(name).count();
    for (const [name, size] of Object.entries(BATCH_SIZES)) {
      await eachBatch(db.table(name), size, (rows) => {
        parts.push(new Blob([`${JSON.stringify([name, rows])},\n`]));
        written += rows.length;
        progress?.(written / total);
      });
    }
  });
  parts.push(`["end",${written}]\n]}\n`);
  return new Blob(parts, { type: 'application/json' });
}

export async function writeBackup(local: Local, progress?: Progress): Promise<Blob> {
  await requireAdmin(local);
  const backup = await backupOf(local.db, progress);
  // A full disk is when a backup matters most, so failing to note the time must not stop it.
  await remember(local.db, 'lastBackupAt', Date.now()).catch(() => {});
  return backup;
}
