import { readText } from '#protocol';
import { existsSync, openAsBlob, statSync } from 'node:fs';
import type { GameRecord } from 'parlour/core';
import { LARGEST_RECORD_FILE, readRecordFile } from '../../../libs/store/src/files/record-file.js';
import { kindByFields, kindByStart, markOf } from './other-files.js';

const START_BYTES = 400;

/** Opens a record or a results file. Any other file that Parlour knows is refused with what it is. */
export async function openFile(path: string): Promise<{ record: GameRecord } | { results: Blob }> {
  if (!existsSync(path) || !statSync(path).isFile()) throw new Error(`There is no file ${path}.`);
  const file = await openAsBlob(path);
  // Without the zero bytes, the start of a file in UTF-16 reads alike.
  const start = (await file.slice(0, START_BYTES).text()).replaceAll('\0', '');
  if (markOf(start) === 'results') return { results: file };
  const json = kindByStart(start)
    ? undefined
    : await readText(file, LARGEST_RECORD_FILE)
        .then((text) => JSON.parse(text.trim()))
        .catch(() => undefined);
  if (json?.parlour === 'results') return { results: file };
  const kind = kindByStart(start) ?? kindByFields(json);
  if (kind) throw new Error(`${path} is not a game record, but ${kind}.`);
  return { record: await readRecordFile(file) };
}
