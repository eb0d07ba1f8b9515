import { largestFor, readManifest } from '#protocol';
import { decodeText, ParlourError, phrase, readCapped } from 'parlour/core';
import { withTimeout } from 'parlour/sdk';
import { pluginOver, tooLarge, type Bytes, type Plugin } from './plugin.js';

const LOAD_TIMEOUT_MS = 30_000;
const LARGEST_LIST = 1_000_000;

/** Stops reading as soon as a file is known to be too large. */
async function fetchBytes(
  url: string,
  largest: number,
  cache: RequestCache = 'no-cache',
): Promise<Bytes> {
  const answered = <Answer>(work: Promise<Answer>): Promise<Answer> =>
    withTimeout(work, LOAD_TIMEOUT_MS, phrase('{url} stopped loading.', { url }));
  const response = await answered(fetch(url, { cache }).catch(() => undefined));
  if (!response?.ok)
    throw new ParlourError(
      'not-loaded',
      response
        ? phrase('{url} did not load: the server answered {status}.', {
            url,
            status: response.status,
          })
        : phrase(
            '{url} did not load: the server is out of reach, or is another site that sends no CORS header.',
            { url },
          ),
    );
  return readCapped(response.body, largest, tooLarge(url, largest), answered);
}

export async function fetchText(url: string, cache?: RequestCache): Promise<string> {
  return decodeText(await fetchBytes(url, LARGEST_LIST, cache)).text;
}

/** Reads a manifest now, and its files when they are asked for. With `no-store`, no stored copy stands in for the server. */
export async function fetchPlugin(url: string, cache?: RequestCache): Promise<Plugin> {
  const manifest = readManifest(await fetchText(url, cache));
  return {
    ...pluginOver(manifest, (path) =>
      fetchBytes(new URL(path, url).href, largestFor(manifest, path), cache),
    ),
    url,
  };
}
