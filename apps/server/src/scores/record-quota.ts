import { sql } from 'kysely';
import { inBatches } from '../database/batches.js';
import type { Db } from '../database/tables.js';

/** In characters, for each player's records, and again for their reports. */
const QUOTA = 50_000_000;

/** Adding up a player's records reads them all, so it is done only after they have added this much. */
const LOOK_AFTER = QUOTA / 10;

/** Keeps one player from filling the disk. Their scores stay; their oldest records and reports go. */
export class RecordQuota {
  readonly #db: Db;
  readonly #added = new Map<string, number>();

  constructor(db: Db) {
    this.#db = db;
  }

  async add(userId: string, size: number): Promise<void> {
    const added = (this.#added.get(userId) ?? 0) + size;
    this.#added.set(userId, added % LOOK_AFTER);
    if (added < LOOK_AFTER) return;
    await dropOverQuota(this.#db, userId);
    await dropReportsOverQuota(this.#db, userId);
  }
}

/** Bests are the last to go, and pinned games before them. */
async function dropOverQuota(db: Db, userId: string): Promise<void> {
  const bests = db.selectFrom('bests').select('scoreId').where('userId', '=', userId);
  const records = await db
    .selectFrom('records')
    .innerJoin('scores', 'scores.id', 'records.id')
    .select(['records.id', sql<number>`length(record)`.as('size')])
    .where('userId', '=', userId)
    .orderBy(({ eb }) => eb('records.id', 'in', bests), 'desc')
    .orderBy('pinned', 'desc')
    .orderBy('at', 'desc')
    .execute();
  let total = 0;
  await inBatches(
    records.flatMap(({ id, size }) => ((total += size) > QUOTA ? id : [])),
    (ids) => db.deleteFrom('records').where('id', 'in', ids).execute(),
  );
}

/** Each stays a try at its set, with no items. */
async function dropReportsOverQuota(db: Db, userId: string): Promise<void> {
  const tries = await db
    .selectFrom('tries')
    .innerJoin('scores', 'scores.id', 'scoreId')
    .select(['scoreId', 'setId', 'practice', sql<number>`length(report)`.as('size')])
    .where('userId', '=', userId)
    .orderBy('at', 'desc')
    .execute();
  let total = 0;
  for (const { scoreId, setId, practice, size } of tries) {
    const report = JSON.stringify({ set: setId, items: [], ...(practice && { practice: true }) });
    if ((total += size) > QUOTA && size > report.length)
      await db.updateTable('tries').set({ report }).where('scoreId', '=', scoreId).execute();
  }
}
