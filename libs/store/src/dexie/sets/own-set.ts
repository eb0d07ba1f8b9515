import { GUEST, noSuchSet, type ItemSet } from '#protocol';
import { currentPlayerId } from '../accounts/session.js';
import { atomically } from '../database.js';
import type { Local } from '../local.js';
import { SETS } from '../tables.js';

/** A set that the current player made, or that a guest did. */
export async function ownSet(local: Local, id: string): Promise<ItemSet | undefined> {
  const makers = [GUEST, await currentPlayerId(local)];
  const row = await local.db.sets.get(id);
  return row && makers.includes(row.userId) ? row.set : undefined;
}

/** A change that is all or nothing, to the set as it is by then. */
export function changeOwnSet<Answer>(
  local: Local,
  id: string,
  change: (set: ItemSet) => Promise<Answer>,
): Promise<Answer> {
  return atomically(local.db, ['device', 'users', ...SETS], async () => {
    const set = await ownSet(local, id);
    if (!set) throw noSuchSet();
    return change(set);
  });
}
