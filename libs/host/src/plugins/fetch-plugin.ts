import { ParlourError } from 'parlour/core';
import { inTime } from '../in-time.js';
import { readManifest } from './manifest.js';
import { checkSize, largestFor, pluginOver, type Bytes, type Plugin } from './plugin.js';

const PATIENCE = 30_000;
const LARGEST_LIST = 1_000_000;

/** Stops reading as soon as a file is known to be too large. */
async function fetchBytes(url: string, largest: number): Promise<Bytes> {
  const answered = <Answer>(work: Promise<Answer>): Promise<Answer> =>
    inTime(work, PATIENCE, `${url} stopped loading.`);
  const response = await answered(fetch(url, { cache: 'no-cache' }).catch(() => undefined));
  if (!response?.ok) {
    const cause = response
      ? `the server answered ${response.status}`
      : 'the server is out of reach, or is another site that sends no CORS header';
    throw new ParlourError('not-loaded', `${url} did not load: ${cause}.`);
  }
  const reader = response.body!.getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (
    let chunk = await answered(reader.read());
    !chunk.done;
    chunk = await answered(reader.read())
  ) {
    chunks.push(chunk.value);
    size += chunk.value.length;
    if (size > largest) await reader.cancel();
    checkSize(url, size, largest);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function fetchText(url: string): Promise<string> {
  return new TextDecoder().decode(await fetchBytes(url, LARGEST_LIST));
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
