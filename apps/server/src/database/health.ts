import { sql } from 'kysely';
import type { Db } from './tables.js';

/** A query's own limit is longer than whoever watches a server waits. */
const HEALTH_TIMEOUT_MS = 5000;

/** Rejects unless the database answers soon. */
export function checkDatabase(db: Db): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(Object.assign(new Error('The database is silent.'), { code: 'ETIMEDOUT' })),
      HEALTH_TIMEOUT_MS,
    );
    sql`select 1`
      .execute(db)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
