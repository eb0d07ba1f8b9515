import { ParlourError } from 'parlour/core';
import { readManifest } from './manifest.js';
import { checkSize, largestFor, pluginOver, type Bytes, type Plugin } from './plugin.js';

const PATIENCE = 30_000;
const LARGEST_LIST = 1_000_000;

/** Stops reading as soon as a file is known to be too large. */
export async function fetchBytes(
  url: string,
  largest: number,
  signal?: AbortSignal,
): Promise<Bytes> {
  const response = await fetch(url, { cache: 'no-cache', signal }).catch(() => undefined);
  if (!response?.ok) {
    const cause = response
      ? `the server answered ${response.status}`
      : 'the server is out of reach, or is another site that sends no CORS header';
    throw new ParlourError('not-loaded', `${url} did not load: ${cause}.`);
  }
  const reader = response.body!.getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    size += chunk.value.length;
    if (size > largest) await reader.cancel();
    checkSize(url, size, largest);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function fetchText(url: string): Promise<string> {
  return new TextDecoder().decode(
    await fetchBytes(url, LARGEST_LIST, AbortSignal.timeout(PATIENCE)),
  );
}

/** Reads a manifest now, and its files when they are asked for. */
export async function fetchPlugin(url: string): Promise<Plugin> {
  const manifest = readManifest(await fetchText(url));
  return {
    ...pluginOver(manifest, (path) =>
      fetchBytes(new URL(path, url).href, largestFor(manifest, path)),
    ),
    url,
  };
}
