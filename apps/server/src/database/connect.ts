import { Kysely } from 'kysely';
import type { Settings } from '../settings.js';
import { migrate } from './migrations.js';
import type { Db } from './tables.js';

export type Place = Pick<Settings, 'data' | 'databaseUrl'>;

/** With `forReading`, a transaction on SQLite holds up no writer. */
export async function connect({ data, databaseUrl }: Place, forReading = false): Promise<Db> {
  // Only the driver that is used takes memory.
  const dialect = databaseUrl
    ? (await import('./postgres.js')).postgres(databaseUrl)
    : (await import('./sqlite.js')).sqlite(data, forReading);
  return new Kysely({ dialect });
}

export async function openDatabase(place: Place): Promise<Db> {
  const db = await connect(place);
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`The database cannot be opened. ${message || code}`, { cause: error });
  }
}
