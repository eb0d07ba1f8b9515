// What a store is given of a set, checked in the same way in a browser and on a server.
import { ensure, inEnglish, ParlourError, phrase, type Phrase } from 'parlour/core';
import * as v from 'valibot';
import { phraseOfIssue } from '../issue-phrase.js';
import { setEditSchema, type SetEdit } from '../sets/edits.js';
import { itemSetSchema, SET_LIMITS, type ItemSet } from '../sets/item-set.js';
import { OWN_MEDIA } from '../sets/media.js';

/** In bytes of JSON. A table with every cell at its longest is smaller. */
export const LARGEST_TABLE = 10_000_000;

function checked<Value>(schema: v.GenericSchema<unknown, Value>, given: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const said = (cause: string | Phrase): Phrase =>
    phrase('This cannot be kept in a set. {cause}', { cause });
  throw new ParlourError(
    'bad-set',
    inEnglish(said(issue.message)),
    said(phraseOfIssue(issue) ?? issue.message),
  );
}

export const checkSet = (given: unknown): ItemSet => checked(itemSetSchema, given);

export const checkEdits = (given: unknown): SetEdit[] => checked(v.array(setEditSchema), given);

export function checkMediaSize(size: number): void {
  ensure(size > 0, phrase('This picture or sound is empty.'), 'bad-media');
  ensure(
    size <= SET_LIMITS.fileBytes,
    phrase('A picture or a sound can be at most 25 MB.'),
    'too-large',
  );
}

/** `hash` is the file's SHA-256, in hex. So nobody can put other bytes under a name that a set uses. */
export function checkMediaName(name: string, hash: string): void {
  ensure(
    OWN_MEDIA.exec(name)?.[1] === hash,
    phrase('This picture or sound is not the file that its name stands for. It may be damaged.'),
    'bad-media',
  );
}

export const noSuchSet = (): ParlourError =>
  new ParlourError('gone', phrase('That set no longer exists.'));

export const setIdTaken = (): ParlourError =>
  new ParlourError('id-taken', phrase('There is a set with this id already.'));
