// A file that no cell names any more is kept for undo and for old replays, until its room is needed.
import { ensure, phrase } from 'parlour/core';
import { mediaOfSet, SET_LIMITS, type ItemSet } from '../sets/item-set.js';

/** A new file comes before the cell that names it, and is safe for this long. */
export const NEW_FILE_MS = 3_600_000;

export interface HeldFile {
  name: string;
  size: number;
  /** From this time it may go, if no cell names it. */
  spareFrom: number;
}

export const sizeOfFiles = (files: { size: number }[]): number =>
  files.reduce((sum, { size }) => sum + size, 0);

/** The files that a set named before a change, and no longer does. */
export function filesLeftOut(before: ItemSet, after: ItemSet): string[] {
  const named = new Set(mediaOfSet(after));
  return mediaOfSet(before).filter((name) => !named.has(name));
}

/** Those that may go, the longest unused first. */
export function spareFiles<File extends HeldFile>(set: ItemSet, files: File[]): File[] {
  const named = new Set(mediaOfSet(set));
  return files
    .filter(({ name, spareFrom }) => !named.has(name) && spareFrom <= Date.now())
    .sort((a, b) => a.spareFrom - b.spareFrom);
}

/** The first of these files that together free so many bytes. None if all of them are too few. */
export function enoughOf<File extends HeldFile>(files: File[], bytes: number): File[] | undefined {
  const taken: File[] = [];
  let freed = 0;
  for (const file of files) {
    if (freed >= bytes) break;
    taken.push(file);
    freed += file.size;
  }
  return freed >= bytes ? taken : undefined;
}

/** Which of a set's files must go, for one more of this size to fit. */
export function filesToDrop<File extends HeldFile>(
  set: ItemSet,
  files: File[],
  size: number,
): File[] {
  const dropped = enoughOf(spareFiles(set, files), sizeOfFiles(files) + size - SET_LIMITS.bytes);
  ensure(
    dropped,
    phrase(
      'A set can have at most 50 MB of pictures and sounds. Remove some, or begin another set.',
    ),
    'too-large',
  );
  return dropped;
}
