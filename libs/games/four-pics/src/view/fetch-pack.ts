// A script of its own, since only a pack that is given by its address needs it.
import { LIMITS, ParlourError } from 'parlour/core';
import { readPack, type Pack } from '../rules/pack.js';

const PATIENCE = 20_000;

async function download(address: string): Promise<[bytes: Uint8Array, url: string]> {
  const unreachable = (): never => {
    const advice =
      location.protocol === 'file:'
        ? 'A page that is opened as a file must hold its pack inline.'
        : 'From another origin, a pack needs a CORS header.';
    throw new Error(`it did not load. ${advice}`);
  };
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) }).catch(
    unreachable,
  );
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0, chunk; (chunk = (await reader?.read().catch(unreachable))?.value);) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.size) {
      void reader!.cancel();
      throw new Error('it must be 5 MB or less.');
    }
  }
  return [new Uint8Array(await new Blob(chunks).arrayBuffer()), response.url];
}

/** Notepad's "Unicode" is UTF-16, with a mark in front. An older code page could only be guessed at. */
function decode(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it must be saved as UTF-8.');
  }
}

/** The pack at an address, with its pictures' addresses made whole. Throws the cause. */
export async function fetchPack(address: string): Promise<Pack> {
  try {
    const [bytes, url] = await download(address);
    const pack = readPack(decode(bytes));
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
