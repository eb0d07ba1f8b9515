import { ParlourError } from './error.js';
import type { Phrase } from './phrase.js';

/**
 * All of a stream's bytes. It stops reading, and refuses with the code `too-large`, as soon as there
 * are more than `most`. `watch` is given each read, so that a caller can put a time limit on it.
 */
export async function readCapped(
  stream: ReadableStream<Uint8Array> | null,
  most: number,
  tooLarge: string | Phrase,
  watch = <Chunk>(read: Promise<Chunk>): Promise<Chunk> => read,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = stream?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let chunk; (chunk = reader && (await watch(reader.read())).value);) {
      size += chunk.length;
      if (size > most) throw new ParlourError('too-large', tooLarge);
      chunks.push(chunk);
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}
