import { SLOTS_KEPT, type Part, type Round } from '#protocol';
import { readRecord } from 'parlour/core';
import { lock } from '../database/lock.js';
import type { Db, Tables } from '../database/tables.js';
import { hashOf } from '../hashes.js';

type Slot = Pick<Tables['rounds'], 'userId' | 'game' | 'slot'>;

const keyOf = ({ game, slot }: Slot): string => hashOf(JSON.stringify([game, slot]));

const deviceOf = (version: string): string => version.split(' ')[0];

export function roundRow(slot: Slot, round: Round, version: string, at: number): Tables['rounds'] {
  const record = readRecord(round.record);
  return {
    userId: slot.userId,
    game: slot.game,
    slot: slot.slot,
    key: keyOf(slot),
    id: round.id,
    record: JSON.stringify(record),
    moves: record.moves.length,
    version,
    at,
  };
}

/** False where another device's save stands. It must run in a transaction. */
export async function saveRound(
  trx: Db,
  userId: string,
  { game, slot, round, version, base, age }: Part<'PUT /me/rounds', 'body'>,
): Promise<boolean> {
  const key = keyOf({ userId, game, slot });
  const row = round && roundRow({ userId, game, slot }, round, version, Date.now() - age);
  await lock(trx, `rounds ${userId}`);
  // Another device has finished this round.
  if (
    row &&
    (await trx.selectFrom('scores').select('id').where('id', '=', row.id).executeTakeFirst())
  )
    return false;
  const own = trx.selectFrom('rounds').where('userId', '=', userId);
  const stored = await own
    .select(['id', 'moves', 'version', 'at'])
    .where('key', '=', key)
    .executeTakeFirst();
  // A device that wrote or has seen the stored save may shorten it, as an undo does.
  if (stored && stored.version !== base && deviceOf(stored.version) !== deviceOf(version)) {
    const wins = row && (row.id === stored.id ? row.moves >= stored.moves : row.at >= stored.at);
    if (!wins) return false;
  }
  const remove = trx.deleteFrom('rounds').where('userId', '=', userId);
  await remove.where('key', '=', key).execute();
  if (!row) return true;
  await trx.insertInto('rounds').values(row).execute();
  const latest = own.select('key').where('game', '=', game).orderBy('at', 'desc').limit(SLOTS_KEPT);
  await remove.where('game', '=', game).where('key', 'not in', latest).execute();
  return true;
}
