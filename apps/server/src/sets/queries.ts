import { noSuchSet, summaryOf, type ItemSet } from '#protocol';
import type { Db, Tables } from '../database/tables.js';

/** Someone else's set is refused as one that does not exist, since its id is a secret. */
export async function requireOwnSet(db: Db, userId: string, setId: string): Promise<void> {
  await db
    .selectFrom('sets')
    .select('id')
    .where('id', '=', setId)
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow(noSuchSet);
}

export async function readSet(db: Db, id: string): Promise<ItemSet> {
  const { content } = await db
    .selectFrom('sets')
    .select('content')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(noSuchSet);
  return JSON.parse(content) as ItemSet;
}

export async function setsOf(db: Db, userId: string): Promise<ItemSet[]> {
  const rows = await db.selectFrom('sets').select('content').where('userId', '=', userId).execute();
  return rows.map(({ content }) => JSON.parse(content) as ItemSet);
}

export function setRow(set: ItemSet, userId: string, changedAt = Date.now()): Tables['sets'] {
  const [content, summary] = [JSON.stringify(set), JSON.stringify(summaryOf(set, changedAt))];
  return { id: set.id, userId, changedAt, size: Buffer.byteLength(content), summary, content };
}

/** Gives whether it was added, which it is not if its id is taken. */
export async function insertSet(db: Db, row: Tables['sets']): Promise<boolean> {
  return !!(await db
    .insertInto('sets')
    .values(row)
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirst());
}

/** Tries outlast their set, and must not go to whoever makes another with its id. */
export async function wasPlayed(db: Db, setId: string): Promise<boolean> {
  return !!(await db
    .selectFrom('tries')
    .select('setId')
    .where('setId', '=', setId)
    .limit(1)
    .executeTakeFirst());
}
