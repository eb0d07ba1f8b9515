import { displayName, GUEST } from '#protocol';
import type { Play } from '../../store.js';
import { currentUser } from '../accounts/session.js';
import type { Local } from '../local.js';
import { finishLeftWrites } from './journal.js';
import { checkPending } from './pending.js';
import { DexiePlayerData } from './player-data.js';

export function dexiePlay(local: Local, Data = DexiePlayerData): Play {
  const { db } = local;
  return {
    name: db.name,
    async current() {
      const user = await currentUser(local);
      return new Data(db, user?.id ?? GUEST, user && displayName(user));
    },
    async pending() {
      await finishLeftWrites(db);
      return db.pending.toCollection().sortBy('at');
    },
    check: (id, verify) => checkPending(db, id, verify),
  };
}
