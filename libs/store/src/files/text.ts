import { ParlourError } from 'parlour/core';

const LARGEST_IMPORT = 200_000_000;

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Accented Latin letters stand among plain ones; Cyrillic words are whole runs of high bytes. */
function legacyEncodingOf(bytes: Uint8Array): string {
  const sample = bytes.subarray(0, 100_000);
  const isLetter = (at: number): boolean => sample[at] >= 0xc0;
  let [letters, inRuns] = [0, 0];
  for (let at = 0; at < sample.length; at++) {
    if (isLetter(at)) letters++;
    if (isLetter(at) && isLetter(at + 1) && isLetter(at + 2)) inRuns++;
  }
  return inRuns * 4 > letters ? 'windows-1251' : 'windows-1252';
}

/**
 * A file's text, in whichever encoding an editor or a spreadsheet saved it. A file that is not
 * Unicode does not say which it has: it is read as `legacy`, or else by a guess, and that is given back.
 */
export async function decodeText(
  file: Blob,
  legacy?: string,
  largest = LARGEST_IMPORT,
): Promise<{ text: string; legacy?: string }> {
  if (file.size > largest)
    throw new ParlourError('too-large', `This file is over ${largest / 1e6} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return { text: new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes) };
  } catch {
    legacy ??= legacyEncodingOf(bytes);
    return { text: new TextDecoder(legacy).decode(bytes), legacy };
  }
}

export async function readText(file: Blob, largest?: number): Promise<string> {
  return (await decodeText(file, undefined, largest)).text;
}

/** A file's lines as they are read, with the share of it that each one ends at. */
export async function* linesOf(file: Blob): AsyncGenerator<[line: string, done: number]> {
  const SLICE = 250_000;
  const decoder = new TextDecoder();
  let rest = '';
  for (let at = 0; at < file.size; at += SLICE) {
    const pieces = decoder
      .decode(await file.slice(at, at + SLICE).arrayBuffer(), { stream: true })
      .split('\n');
    pieces[0] = rest + pieces[0];
    rest = pieces.pop()!;
    for (const line of pieces) yield [line, at / file.size];
  }
  yield [rest, 1];
}
