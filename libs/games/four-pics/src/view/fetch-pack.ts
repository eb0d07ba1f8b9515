// A script of its own, since only a pack that is given by its address needs it.
import { decodeText, LIMITS, ParlourError, readCapped } from 'parlour/core';
import { readPack, type Pack } from '../rules/pack.js';

const LOAD_TIMEOUT_MS = 20_000;

async function download(address: string): Promise<[bytes: Uint8Array, url: string]> {
  const unreachable = (): never => {
    const advice =
      location.protocol === 'file:'
        ? 'A page that is opened as a file must hold its pack inline.'
        : 'From another origin, a pack needs a CORS header.';
    throw new Error(`it did not load. ${advice}`);
  };
  const response = await fetch(address, { signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) }).catch(
    unreachable,
  );
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  const bytes = await readCapped(response.body, LIMITS.size, 'it must be 5 MB or less.', (read) =>
    read.catch(unreachable),
  );
  return [bytes, response.url];
}

/** The pack at an address, with its pictures' addresses made whole. Throws the cause. */
export async function fetchPack(address: string): Promise<Pack> {
  try {
    const [bytes, url] = await download(address);
    const pack = readPack(decodeText(bytes).text);
    for (const picture of pack.puzzles.flatMap(({ pictures }) => pictures)) {
      if (URL.canParse(picture.src, url)) picture.src = new URL(picture.src, url).href;
    }
    return pack;
  } catch (error) {
    throw new ParlourError(
      'bad-option',
      `pack "${address.slice(0, 200)}": ${(error as Error).message}`,
    );
  }
}
