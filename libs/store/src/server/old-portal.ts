import { Dexie } from 'dexie';
import { isDefaultAccount } from '../dexie/accounts/default-accounts.js';
import { requireAdmin } from '../dexie/accounts/session.js';
import { recall, remember, type Database } from '../dexie/database.js';
import { backupOf } from '../dexie/files/backup.js';
import { openLocal } from '../dexie/local.js';
import { finishLeftWrites } from '../dexie/play/journal.js';
import type { OldPortal } from '../store.js';
import { outside } from '../watch.js';
import { unhurried, type Connection } from './connection.js';
import type { Copy } from './copy.js';

/** The static portal's database. */
const NAME = 'parlour';

async function withOldData<Answer>(
  work: (db: Database) => Promise<Answer>,
): Promise<Answer | undefined> {
  if (!(await Dexie.exists(NAME))) return undefined;
  const { db } = openLocal({ name: NAME });
  return work(db).finally(() => db.close());
}

async function holdingsOf(db: Database): Promise<{ users: number; scores: number } | undefined> {
  const users = await db.users
    .filter((user) => !isDefaultAccount(user) || !user.defaultPassword)
    .count();
  const scores = (await db.scores.count()) + (await db.pending.count());
  const others = (await db.saved.count()) + (await db.plugins.count()) + (await db.sets.count());
  return users + scores + others ? { users, scores } : undefined;
}

export function oldPortal(copy: Copy, connection: Connection): OldPortal {
  return {
    async find() {
      await requireAdmin(copy);
      await recall(copy.db, 'revision');
      const found = await outside(withOldData(holdingsOf));
      return found && { ...found, broughtAt: await recall(copy.db, 'broughtAt') };
    },

    async bringOver(file) {
      const body =
        file ?? (await withOldData((db) => finishLeftWrites(db).then(() => backupOf(db))));
      const report = await connection.write('POST /portal-imports', { body, signal: unhurried() });
      if (!file) await remember(copy.db, 'broughtAt', Date.now());
      return report;
    },

    async remove() {
      await requireAdmin(copy);
      await Dexie.delete(NAME);
      await connection.changed();
    },
  };
}
