import { ROWS, unreadable, type Backup, type Progress } from '#protocol';
import { asAdmin } from '../accounts/session.js';
import { remember } from '../database.js';
import type { Local } from '../local.js';
import { EVERYTHING } from '../tables.js';
import { upgradeFrom1 } from '../upgrade.js';

/** Replaces everything with a backup, all or nothing. Whoever is signed in stays so if they are in it. */
export async function restoreBackup(
  local: Local,
  { format, batches }: Backup,
  progress?: Progress,
): Promise<void> {
  try {
    await asAdmin(local, EVERYTHING, async () => {
      for (const name in ROWS) await local.db.table(name).clear();
      for (const [index, [name, rows]] of batches.entries()) {
        await local.db.table(name).bulkAdd(rows);
        progress?.((index + 1) / batches.length);
      }
      // The passwords that were tried in vain have just been replaced.
      await remember(local.db, 'failures', undefined);
      if (format === 1) await upgradeFrom1(local.db);
    });
  } catch (error) {
    const [failure] = (error as { failures?: Error[] }).failures ?? [error as Error];
    throw failure.name === 'ConstraintError'
      ? unreadable('backup', 'something is in it twice')
      : failure;
  }
}
