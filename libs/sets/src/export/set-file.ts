// A set as one file: a zip of `set.json` and the set's own pictures and sounds, under their names.
import {
  itemSetSchema,
  mediaNameOf,
  mediaOfSet,
  OWN_MEDIA,
  readBytes,
  SET_LIMITS,
  type ItemSet,
  type Progress,
  readZip,
  type ZippedFile,
} from '#protocol';
import {
  decodeText,
  ensure,
  jsonFault,
  ParlourError,
  phrase,
  phraseOf,
  type Phrase,
} from 'parlour/core';
import * as v from 'valibot';
import { writeZip, type ZipContents } from './write-zip.js';

type Bytes = Uint8Array<ArrayBuffer>;

export interface OpenedSetFile {
  set: ItemSet;
  /** The set's own pictures and sounds, by their names. */
  media: Map<string, Bytes>;
}

const FORMAT = 1;
const TABLE = 'set.json';
const NOT_OURS = phrase('It is not a Parlour set file.');

/** With room for the largest table, and for what a Mac adds to each file. */
const ZIP_LIMITS = {
  bytes: SET_LIMITS.bytes + 15_000_000,
  files: 3 * SET_LIMITS.items * SET_LIMITS.columns,
};

const ownMediaOf = (set: ItemSet): string[] =>
  mediaOfSet(set).filter((name) => OWN_MEDIA.test(name));

export function writeSetFile(
  set: ItemSet,
  readMedia: (name: string) => Promise<Blob>,
  progress?: Progress,
): Promise<Blob> {
  const table = JSON.stringify({ parlour: 'set', format: FORMAT, set });
  const contents: ZipContents = new Map([[TABLE, () => table]]);
  for (const name of ownMediaOf(set)) contents.set(name, () => readMedia(name));
  return writeZip(contents, progress);
}

function check(holds: unknown, cause: Phrase): asserts holds {
  ensure(holds, cause, 'bad-set');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ParlourError('bad-set', `${TABLE} in it is not JSON, since ${jsonFault(text)}.`);
  }
}

function readTable(bytes: Bytes): ItemSet {
  const { parlour, format, set } = Object(parseJson(decodeText(bytes).text));
  check(parlour === 'set', NOT_OURS);
  check(Number.isInteger(format) && format >= 1, phrase('Its format is unknown.'));
  check(format <= FORMAT, phrase('It was made by a newer Parlour, so update this one first.'));
  const { success, output, issues } = v.safeParse(itemSetSchema, set, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const place = ['set', v.getDotPath(issue)?.slice(0, 80) ?? []].flat().join('.');
  // Only our own messages are sentences.
  const rule = issue.message.endsWith('.') ? ` ${issue.message}` : '';
  throw new ParlourError('bad-set', `In ${TABLE}, ${place} is missing or wrong.${rule}`);
}

async function readOwnMedia(
  set: ItemSet,
  files: Map<string, ZippedFile>,
): Promise<Map<string, Bytes>> {
  const names = ownMediaOf(set);
  for (const name of names)
    check(files.has(name), phrase('{file} is missing from it.', { file: name }));
  ensure(
    names.reduce((sum, name) => sum + files.get(name)!.size, 0) <= SET_LIMITS.bytes,
    phrase('Its pictures and sounds come to over {megabytes, number} MB.', {
      megabytes: SET_LIMITS.bytes / 1e6,
    }),
    'too-large',
  );
  const media = new Map<string, Bytes>();
  for (const name of names) {
    const bytes = await files.get(name)!.read();
    const hashed = await mediaNameOf(bytes, name.split('.')[1]);
    check(hashed === name, phrase('{file} in it does not match its hash.', { file: name }));
    media.set(name, bytes);
  }
  return media;
}

/** Rejects with a `ParlourError` that names the file and the cause. */
export async function readSetFile(file: File): Promise<OpenedSetFile> {
  try {
    const files = readZip((await readBytes(file, ZIP_LIMITS.bytes)) as Bytes, ZIP_LIMITS);
    const table = files.get(TABLE);
    check(table, NOT_OURS);
    const set = readTable(await table.read());
    return { set, media: await readOwnMedia(set, files) };
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new ParlourError(
      error.code,
      phrase('“{file}” cannot be opened. {cause}', { file: file.name, cause: phraseOf(error) }),
    );
  }
}
