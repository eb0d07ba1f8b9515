// A tab that stays open through an update goes on getting the files of the build that it runs.
import { OWN_BUILD, RELEASED_BUILD, storedBuilds } from './build-files.js';
import { cacheName, FOLDER, worker } from './scope.js';

interface TabBuilds {
  /** The build of every tab that is not named below. */
  current: string;
  /** By the tab's client id. */
  older: Record<string, string>;
}

const CACHE = cacheName('tabs');

/** It is kept in a cache, since a browser ends an idle worker. */
async function read(): Promise<TabBuilds> {
  const stored = await caches.match(FOLDER, { cacheName: CACHE });
  return stored ? stored.json() : { current: RELEASED_BUILD, older: {} };
}

let known: Promise<TabBuilds> | undefined;

export async function buildOfTab(clientId: string): Promise<string> {
  return (await (known ??= read())).older[clientId] ?? OWN_BUILD;
}

/** Makes this worker's build the one that new tabs get. The tabs that are open keep theirs. */
export async function switchBuild(): Promise<void> {
  const { current, older } = await read();
  const open = await worker.clients.matchAll({ type: 'all' });
  const next: TabBuilds = {
    current: await OWN_BUILD,
    older: Object.fromEntries(open.map(({ id }) => [id, older[id] ?? current])),
  };
  known = Promise.resolve(next);
  await (await caches.open(CACHE)).put(FOLDER, Response.json(next));
}

export async function dropUnusedBuilds(): Promise<void> {
  const [stored, { current, older }] = await Promise.all([storedBuilds(), read()]);
  const open = await worker.clients.matchAll({ type: 'all' });
  const used = [current, await OWN_BUILD, ...open.map(({ id }) => older[id])];
  // The next build has no tab yet, and its cache must stay.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(
    stored.filter((name) => !used.includes(name)).map((name) => caches.delete(name)),
  );
}
