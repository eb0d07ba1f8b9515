/* eslint-disable no-restricted-globals -- Workers and Node have TextDecoder too. */
import { ParlourError } from './error.js';

export interface Decoded {
  text: string;
  /** The encoding that it was read in, if it is not Unicode and so may need another. */
  legacy?: string;
}

/** The encoding that a byte-order mark names, or that the zeros beside plain letters give away. */
function declaredEncodingOf([first, second, third]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
}

/** Accented Latin letters stand among plain ones; Cyrillic words are whole runs of high bytes. */
function legacyEncodingOf(bytes: Uint8Array): string {
  let [letters, inRuns, run] = [0, 0, 0];
  for (const byte of bytes) {
    run = byte >= 0xc0 ? run + 1 : 0;
    if (run) letters++;
    if (run > 2) inRuns++;
  }
  return inRuns * 4 > letters ? 'windows-1251' : 'windows-1252';
}

function decode(bytes: Uint8Array, encoding: string, fatal: boolean): string {
  const decoder = new TextDecoder(encoding, { fatal });
  // Unless it streams, Node reads Windows-1252 as Latin-1, which has no € or Š.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  try {
    return decode(bytes, encoding, true);
  } catch {
    const line = decode(bytes, encoding, false).split('\uFFFD', 1)[0].split('\n').length;
    throw new ParlourError(
      'bad-encoding',
      `Line ${line} has a letter that cannot be read as ${encoding.toUpperCase()}. Mend it, and save the file as UTF-8.`,
    );
  }
}

/** UTF-8 with a damaged place, whose sound letters an older encoding would garble. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  let lead = 0;
  for (const letter of decode(bytes, 'utf-8', false))
    if (letter > '\x7f') lead += letter === '\uFFFD' ? -1 : 1;
  return lead >= 0;
}

/**
 * A file's text, in whichever encoding an editor or a spreadsheet saved it. A file that is not
 * Unicode does not say which it has: it is read as `legacy`, or else by a guess, and that is given
 * back. A letter that cannot be read is refused with the code `bad-encoding`, and never replaced.
 */
export function decodeText(bytes: Uint8Array, legacy?: string): Decoded {
  const declared = declaredEncodingOf(bytes);
  try {
    return { text: decodeAs(bytes, declared ?? 'utf-8') };
  } catch (error) {
    if (declared || (!legacy && isMostlyUtf8(bytes))) throw error;
    legacy ??= legacyEncodingOf(bytes);
    return { text: decodeAs(bytes, legacy), legacy };
  }
}
