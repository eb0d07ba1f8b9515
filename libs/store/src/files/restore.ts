import { readRecord } from 'parlour/core';
import * as v from 'valibot';
import { asAdmin, GUEST } from '../accounts/session.js';
import { ROWS, type Row, type TableName } from '../rows.js';
import type { Progress, Store } from '../store.js';
import { BACKUP_FORMAT } from './backup.js';
import { checkKind, parseAs, parseJson, unreadable } from './file-kind.js';
import { linesOf, readText } from './text.js';

/** A backup that was checked whole. */
export interface Backup {
  madeAt: number;
  users: number;
  scores: number;
  batches: [TableName, object[]][];
}

const header = v.object({ madeAt: v.number(), batches: v.array(v.unknown()) });
const batch = v.union([
  v.tuple([v.literal('end'), v.number()]),
  v.tuple([v.picklist(Object.keys(ROWS) as TableName[]), v.array(v.unknown())]),
]);

const AS_WRITTEN = /^\{"parlour":"backup",.*"batches":\[\r?\n/;

/** The file's header, then each of its batches. */
async function* partsOf(file: Blob, progress?: Progress): AsyncGenerator<unknown> {
  if (!AS_WRITTEN.test(await file.slice(0, 200).text())) {
    // An editor has laid it out anew, or it is some other file.
    const whole = parseJson('backup', await readText(file));
    yield whole;
    yield* (whole as { batches: unknown[] }).batches;
    return;
  }
  let first = true;
  for await (const [line, done] of linesOf(file)) {
    const text = first ? `${line}]}` : line.trim().replace(/,$/, '');
    first = false;
    if (text && text !== ']}') {
      try {
        yield JSON.parse(text);
      } catch {
        throw unreadable('backup', 'it is cut short or damaged');
      }
    }
    progress?.(done);
  }
}

function checkRecords(name: TableName, rows: object[]): void {
  if (name !== 'records' && name !== 'saved') return;
  try {
    for (const { record } of rows as Row<'records'>[]) readRecord(record);
  } catch {
    throw unreadable('backup', `a game in "${name}" is damaged`);
  }
}

/** Checks a whole backup, and changes nothing. Throws with the cause if any of it is unsound. */
export async function readBackup(file: Blob, progress?: Progress): Promise<Backup> {
  const batches: Backup['batches'] = [];
  const owners = new Set<string>();
  let madeAt: number | undefined;
  let promised: number | undefined;
  for await (const part of partsOf(file, progress)) {
    if (madeAt === undefined) {
      checkKind('backup', BACKUP_FORMAT, part);
      ({ madeAt } = parseAs('backup', '', header, part));
      continue;
    }
    const [name, content] = parseAs('backup', 'a batch', batch, part);
    if (name === 'end') {
      promised = content;
      continue;
    }
    const rows: object[] = parseAs('backup', name, v.array(ROWS[name]), content);
    checkRecords(name, rows);
    for (const row of rows) if ('userId' in row) owners.add(row.userId as string);
    batches.push([name, rows]);
  }

  const count = (table?: TableName): number =>
    batches.reduce((sum, [name, rows]) => sum + (name === (table ?? name) ? rows.length : 0), 0);
  if (promised !== count()) throw unreadable('backup', 'it is cut short or damaged');
  const users = batches.flatMap(([name, rows]) =>
    name === 'users' ? (rows as Row<'users'>[]) : [],
  );
  if (!users.some(({ role, password }) => role === 'admin' && password))
    throw unreadable('backup', 'it has no admin');
  if (users.some(({ key, username }) => key !== username.toLowerCase()))
    throw unreadable('backup', 'a username was changed');
  for (const id of [GUEST, ...users.map((user) => user.id)]) owners.delete(id);
  if (owners.size) throw unreadable('backup', 'it holds things of a user who is not in it');
  return { madeAt: madeAt!, users: users.length, scores: count('scores'), batches };
}

/** Replaces everything with a backup, all or nothing. Whoever is signed in stays so if they are in it. */
export async function restoreBackup(
  store: Store,
  { batches }: Backup,
  progress?: Progress,
): Promise<void> {
  try {
    await asAdmin(store, async () => {
      for (const name in ROWS) await store.db.table(name).clear();
      for (const [index, [name, rows]] of batches.entries()) {
        await store.db.table(name).bulkAdd(rows);
        progress?.((index + 1) / batches.length);
      }
    });
  } catch (error) {
    const [failure] = (error as { failures?: Error[] }).failures ?? [error as Error];
    throw failure.name === 'ConstraintError'
      ? unreadable('backup', 'something is in it twice')
      : failure;
  }
}
