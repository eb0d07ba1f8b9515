// Text, deflated and written so that it can stand in a link.
import { LIMITS, ParlourError, phrase, readCapped } from 'parlour/core';
import { fromBase64, toBase64 } from './base64.js';

/** In bytes, of which a character has up to four. */
const LARGEST = 4 * LIMITS.size;

export async function packText(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const base64 = toBase64(new Uint8Array(await new Response(deflated).arrayBuffer()));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** `what` it holds goes into a refusal's code. */
export async function unpackText(packed: string, what: string): Promise<string> {
  try {
    const bytes = fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const inflating = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    // A short link can inflate to any size.
    return new TextDecoder().decode(
      await readCapped(inflating, LARGEST, phrase('What this link holds is over 5 MB.')),
    );
  } catch (error) {
    throw error instanceof ParlourError
      ? error
      : new ParlourError(`bad-${what}`, phrase('This link is cut short or damaged.'));
  }
}
