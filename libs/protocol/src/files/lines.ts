import { readBytes } from './text.js';

const SLICE = 250_000;

/** A UTF-8 file's text in pieces, with the share of it that comes before each. Throws if it is not UTF-8. */
async function* piecesOf(file: Blob): AsyncGenerator<[piece: string, done: number]> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for (let at = 0; at < file.size; at += SLICE) {
    const bytes = await readBytes(file.slice(at, at + SLICE));
    yield [decoder.decode(bytes, { stream: at + SLICE < file.size }), at / file.size];
  }
}

export async function isUtf8(file: Blob): Promise<boolean> {
  try {
    for await (const piece of piecesOf(file)) void piece;
    return true;
  } catch {
    return false;
  }
}

/** A UTF-8 file's lines as they are read, so that it may be of any size. */
export async function* linesOf(file: Blob): AsyncGenerator<[line: string, done: number]> {
  let rest = '';
  for await (const [piece, done] of piecesOf(file)) {
    const lines = piece.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    for (const line of lines) yield [line, done];
  }
  yield [rest, 1];
}
