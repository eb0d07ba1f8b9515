import { sql } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import { connect, type Place } from '../database/connect.js';
import { SCHEMA_VERSION } from '../database/migrations.js';
import type { Db } from '../database/tables.js';
import { FILE_TABLES, KIND, TABLES, type TableName } from './format.js';

/** Rows to a line, for the tables whose rows can be large. */
const SMALL_BATCHES: Partial<Record<TableName, number>> = {
  kept: 100,
  rounds: 10,
  records: 20,
  files: 1,
  sets: 5,
  setFiles: 2,
  tries: 20,
};
const BATCH = 500;

type Row = Record<string, unknown>;

async function* batchesOf(db: Db, table: TableName): AsyncGenerator<Row[]> {
  const key = sql.join(TABLES[table].map((column) => sql.ref(column)));
  for (let after = sql``; ;) {
    const { rows } = await sql<Row>`select * from ${sql.table(table)} ${after}
      order by ${key} limit ${SMALL_BATCHES[table] ?? BATCH}`.execute(db);
    if (!rows.length) return;
    after = sql`where (${key}) > (${sql.join(TABLES[table].map((column) => rows.at(-1)![column]))})`;
    yield rows;
    // SQLite answers at once, and requests must get their turn.
    await setImmediate();
  }
}

/** The lines of a backup of one moment. It has a connection of its own, so the server goes on meanwhile. */
export async function* backupLines(place: Place): AsyncGenerator<string> {
  const db = await connect(place, true);
  try {
    const begin = db.startTransaction();
    const trx = await (
      place.databaseUrl ? begin.setIsolationLevel('repeatable read') : begin
    ).execute();
    try {
      yield `${JSON.stringify({ parlour: KIND, format: SCHEMA_VERSION, madeAt: Date.now() })}\n`;
      let written = 0;
      for (const table of Object.keys(TABLES) as TableName[]) {
        for await (const rows of batchesOf(trx, table)) {
          if (FILE_TABLES.includes(table))
            for (const row of rows)
              row.bytes = Buffer.from(row.bytes as ArrayBuffer).toString('base64');
          written += rows.length;
          yield `${JSON.stringify([table, rows])}\n`;
        }
      }
      yield `${JSON.stringify(['end', written])}\n`;
    } finally {
      await trx.rollback().execute();
    }
  } finally {
    await db.destroy();
  }
}
