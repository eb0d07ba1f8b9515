import { decodeText, ensure, jsonFault, phrase, readMoves, readRecord } from 'parlour/core';
import * as v from 'valibot';
import { GUEST } from '../reserved-ids.js';
import type { Progress } from '../values.js';
import { checkKind, faultyFile, parseAs, parseJson, unreadable } from './file-kind.js';
import { isUtf8, linesOf } from './lines.js';
import { ROWS, type Row, type TableName } from './rows.js';
import { readBytes } from './text.js';

export const BACKUP_FORMAT = 3;

/** A static portal's backup that was checked whole. */
export interface Backup {
  format: number;
  madeAt: number;
  users: number;
  scores: number;
  batches: [TableName, object[]][];
  /** The encoding that was guessed, if an editor has saved it in one that is not Unicode. */
  legacy?: string;
}

const header = v.object({ format: v.number(), madeAt: v.number(), batches: v.array(v.unknown()) });
const batch = v.union([
  v.tuple([v.literal('end'), v.number()]),
  v.tuple([v.picklist(Object.keys(ROWS) as TableName[]), v.array(v.unknown())]),
]);

const AS_WRITTEN = /^\{"parlour":"backup",.*"batches":\[\r?\n/;

type Parts = Iterable<unknown> | AsyncIterable<unknown>;

async function* partsByLine(file: Blob, progress?: Progress): AsyncGenerator<unknown> {
  let number = 0;
  for await (const [line, done] of linesOf(file)) {
    const text = ++number === 1 ? `${line}]}` : line.trimEnd().replace(/,$/, '');
    if (text && text.trim() !== ']}') {
      try {
        yield JSON.parse(text);
      } catch {
        throw faultyFile('backup', 'damaged', jsonFault(text, number));
      }
    }
    progress?.(done);
  }
}

function* partsOfWhole(whole: unknown): Generator<unknown> {
  yield whole;
  yield* (whole as { batches: unknown[] }).batches;
}

/** The file's header, then each of its batches. */
async function partsOf(file: Blob, progress?: Progress): Promise<[Parts, legacy?: string]> {
  const start = new TextDecoder().decode(await readBytes(file.slice(0, 200)));
  if (AS_WRITTEN.test(start) && (await isUtf8(file))) return [partsByLine(file, progress)];
  // An editor has saved it anew, or it is some other file.
  const { text, legacy } = decodeText(await readBytes(file));
  return [partsOfWhole(parseJson('backup', text)), legacy];
}

function checkRecords(name: TableName, rows: object[]): void {
  try {
    for (const { record, moves } of rows as Partial<Row<'records'> & Row<'savedMoves'>>[]) {
      if (record) readRecord(record);
      if (moves) readMoves(moves);
    }
  } catch {
    throw unreadable('backup', `a game in "${name}" is damaged`);
  }
}

/** Checks a whole backup, and changes nothing. Throws with the cause if any of it is unsound. */
export async function readBackup(file: Blob, progress?: Progress): Promise<Backup> {
  const batches: Backup['batches'] = [];
  const owners = new Set<string>();
  let format = BACKUP_FORMAT;
  let madeAt: number | undefined;
  let promised: number | undefined;
  const [parts, legacy] = await partsOf(file, progress);
  for await (const part of parts) {
    if (madeAt === undefined) {
      checkKind('backup', BACKUP_FORMAT, part);
      ({ format, madeAt } = parseAs('backup', '', header, part));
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
  ensure(
    promised === count(),
    phrase('This backup cannot be read: it is cut short or damaged.'),
    'bad-backup',
  );
  const users = batches.flatMap(([name, rows]) =>
    name === 'users' ? (rows as Row<'users'>[]) : [],
  );
  if (!users.some(({ role, password }) => role === 'admin' && password))
    throw unreadable('backup', 'it has no admin');
  if (users.some(({ key, username }) => key !== username.toLowerCase()))
    throw unreadable('backup', 'a username was changed');
  for (const id of [GUEST, ...users.map((user) => user.id)]) owners.delete(id);
  if (owners.size) throw unreadable('backup', 'it holds things of a user who is not in it');
  return { format, madeAt: madeAt!, users: users.length, scores: count('scores'), batches, legacy };
}
