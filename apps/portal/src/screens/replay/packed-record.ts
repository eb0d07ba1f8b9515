// A record as text that can stand in a link.
import { fromBase64, toBase64 } from '#protocol';
import { LARGEST_RECORD_FILE } from '#store';
import { ParlourError, readCapped, readRecord, type GameRecord } from 'parlour/core';

export async function packRecord(record: GameRecord): Promise<string> {
  const deflated = new Blob([JSON.stringify(record)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const base64 = toBase64(new Uint8Array(await new Response(deflated).arrayBuffer()));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpackRecord(packed: string): Promise<GameRecord> {
  let json: string;
  try {
    const bytes = fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const inflating = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    // A short link can inflate to any size.
    json = new TextDecoder().decode(
      await readCapped(inflating, LARGEST_RECORD_FILE, 'This link’s record is over 5 MB.'),
    );
  } catch (error) {
    throw error instanceof ParlourError
      ? error
      : new ParlourError('bad-record', 'This link is cut short or damaged.');
  }
  return readRecord(json);
}
