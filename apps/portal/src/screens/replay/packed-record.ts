// A record as text that can stand in a link.
import { fromBase64, toBase64 } from '#store';
import { LIMITS, ParlourError, readRecord, type GameRecord } from 'parlour/core';

export async function packRecord(record: GameRecord): Promise<string> {
  const deflated = new Blob([JSON.stringify(record)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const base64 = toBase64(new Uint8Array(await new Response(deflated).arrayBuffer()));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpackRecord(packed: string): Promise<GameRecord> {
  let json = '';
  try {
    const bytes = fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const reader = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    // A short link can inflate to any size, so reading stops just past the limit.
    for (
      let chunk = await reader.read();
      !chunk.done && json.length <= LIMITS.size;
      chunk = await reader.read()
    )
      json += chunk.value;
    void reader.cancel().catch(() => {});
  } catch {
    throw new ParlourError('bad-record', 'This link is cut short or damaged.');
  }
  return readRecord(json);
}
