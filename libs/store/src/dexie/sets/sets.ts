import {
  applyEdits,
  checkEdits,
  checkSet,
  filesLeftOut,
  GUEST,
  setForGame,
  setIdTaken,
  summaryOf,
  type ItemSet,
  type Manifest,
  type SetEdit,
  type SetGame,
  type SetSummary,
} from '#protocol';
import { currentPlayerId } from '../accounts/session.js';
import { atomically } from '../database.js';
import type { Local } from '../local.js';
import { SETS } from '../tables.js';
import { changeOwnSet } from './own-set.js';
import { deleteSet } from './rows.js';

export async function listSets(local: Local): Promise<SetSummary[]> {
  const makers = [GUEST, await currentPlayerId(local)];
  const rows = await local.db.sets.where('userId').anyOf(makers).sortBy('changedAt');
  return rows.reverse().map(({ set, changedAt }) => summaryOf(set, changedAt));
}

export async function createSet(local: Local, given: ItemSet): Promise<void> {
  const { db } = local;
  const set = checkSet(given);
  await atomically(db, ['device', 'users', ...SETS], async () => {
    if (await db.sets.get(set.id)) throw setIdTaken();
    const userId = await currentPlayerId(local);
    await db.sets.add({ id: set.id, userId, set, changedAt: Date.now() });
  });
}

export async function editSet(local: Local, id: string, given: SetEdit[]): Promise<ItemSet> {
  const { db } = local;
  const edits = checkEdits(given);
  return changeOwnSet(local, id, async (before) => {
    const [set, now] = [applyEdits(before, edits), Date.now()];
    await db.sets.update(id, { set, changedAt: now });
    for (const name of filesLeftOut(before, set))
      await db.setFiles.update([id, name], { spareFrom: now });
    return set;
  });
}

export function removeSet(local: Local, id: string): Promise<void> {
  return changeOwnSet(local, id, () => deleteSet(local.db, id));
}

export async function setInGame(
  { db }: Local,
  id: string,
  { id: game, content }: Manifest,
): Promise<SetGame | undefined> {
  const row = await db.sets.get(id);
  return row && content && setForGame(row.set, game, content);
}
