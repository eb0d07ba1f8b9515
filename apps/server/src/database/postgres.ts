import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 4000;

/** A database that has vanished without closing its connections must not hold them for ever. */
const QUERY_TIMEOUT_MS = 60_000;

export function postgres(connectionString: string): Dialect {
  // Counts come as `bigint`, which the driver would give as text.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
  });
  // A lost connection fails its own query. Unheard, its event would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}
