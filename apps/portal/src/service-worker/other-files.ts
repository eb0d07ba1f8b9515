// What is not part of the build can change at any time, so its server is asked first.
import { NetworkFirst } from 'workbox-strategies';
import type { KeepListed } from './protocol.js';
import { cacheName, FOLDER } from './scope.js';

const CATALOGUE = `${FOLDER}games.json`;

/** `games.json` and the games that it adds, for as long as they are listed. */
const LISTED = cacheName('listed');

/** The latest of whatever else was loaded, such as packs. The first release kept listed games here too. */
const RECENT = 'parlour-listed';
const MOST_RECENT = 300;

const SERVER_WAIT_SECONDS = 4;

async function dropOldest(): Promise<void> {
  const cache = await caches.open(RECENT);
  await Promise.all((await cache.keys()).slice(0, -MOST_RECENT).map((key) => cache.delete(key)));
}

function serverFirst(name: string, stored?: () => Promise<void>): NetworkFirst {
  return new NetworkFirst({
    cacheName: name,
    networkTimeoutSeconds: SERVER_WAIT_SECONDS,
    plugins: [
      {
        // A server in trouble says nothing about the file, so the stored one stands.
        fetchDidSucceed: async ({ request, response }) =>
          (response.status >= 500 && (await caches.match(request, { cacheName: name }))) ||
          response,
        cacheWillUpdate: async ({ response }) => (response.status === 200 ? response : null),
        ...(stored && { cacheDidUpdate: stored }),
      },
    ],
  });
}

const listed = serverFirst(LISTED);
const recent = serverFirst(RECENT, dropOldest);

export async function otherFile(event: FetchEvent): Promise<Response> {
  const isListed = await caches.match(event.request, { cacheName: LISTED }).catch(() => false);
  return (isListed ? listed : recent).handle(event);
}

/** A site without the list still gets its portal stored. */
export async function storeCatalogue(): Promise<void> {
  const response = await fetch(CATALOGUE, { cache: 'no-cache' });
  if (response.status >= 500)
    throw new Error(`${CATALOGUE} did not load: the server answered ${response.status}.`);
  if (response.ok) await (await caches.open(LISTED)).put(CATALOGUE, response);
}

/** Gives the addresses of which there is no copy. */
export async function keepListed({ urls, whole }: KeepListed): Promise<string[]> {
  const cache = await caches.open(LISTED);
  const wanted = new Set([CATALOGUE, ...urls]);
  await Promise.allSettled(
    [...wanted].map((url) => cache.add(new Request(url, { cache: 'no-cache' }))),
  );
  const stored = (await cache.keys()).map(({ url }) => url);
  if (whole)
    await Promise.all(stored.filter((url) => !wanted.has(url)).map((url) => cache.delete(url)));
  return urls.filter((url) => !stored.includes(url));
}
