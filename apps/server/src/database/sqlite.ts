import { SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import { mkdirSync } from 'node:fs';
import { sqliteFile } from './sqlite-file.js';
import Database from 'libsql';

const STATEMENTS_KEPT = 500;

/** How long to wait for another process, such as `parlour server restore`. */
const BUSY_TIMEOUT_MS = 5000;

/** Where two processes switch a new file at once, SQLite refuses one without waiting. */
function useWriteAheadLog(file: Database.Database): void {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ;) {
    try {
      return void file.exec('pragma journal_mode = wal');
    } catch (error) {
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    }
  }
}

export function sqlite(folder: string, forReading: boolean): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Database(sqliteFile(folder));
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  useWriteAheadLog(file);
  // With `full`, a commit is on the disk before it is acknowledged.
  file.exec('pragma synchronous = full; pragma foreign_keys = on');

  // Preparing takes as long as a query, and statements that are not reused pile up in memory.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    if (statements.size > STATEMENTS_KEPT) statements.clear();
    // A transaction that takes its lock only at its first write cannot wait for it.
    const sql = text === 'begin' && !forReading ? 'begin immediate' : text;
    if (!statements.has(sql)) statements.set(sql, file.prepare(sql) as SqliteStatement);
    return statements.get(sql)!;
  }
  return new SqliteDialect({ database: { prepare, close: () => void file.close() } });
}
