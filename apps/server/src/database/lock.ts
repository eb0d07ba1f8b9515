import { PostgresAdapter, sql } from 'kysely';
import type { Db } from './tables.js';

export const isPostgres = (db: Db): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/** Keeps other transactions that take this lock waiting until this one ends. SQLite runs one at a time anyway. */
export async function lock(trx: Db, name: string): Promise<void> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(trx);
}
