import { buildFile, isInBuild, OWN_BUILD, storeBuild, storeLanguage } from './build-files.js';
import { keepListed, otherFile, storeCatalogue } from './other-files.js';
import type { KeepListed, Order } from './protocol.js';
import { worker } from './scope.js';
import { buildOfTab, dropUnusedBuilds, switchBuild } from './tab-builds.js';

async function answer(event: FetchEvent): Promise<Response> {
  const { request, clientId } = event;
  const opensPage = request.mode === 'navigate';
  const stored = await (opensPage ? OWN_BUILD : buildOfTab(clientId))
    .then((build) => buildFile(build, request.url))
    // Where the caches cannot be read, the server still can.
    .catch(() => undefined);
  return stored ?? (opensPage ? fetch(request) : otherFile(event));
}

/** Every tab sends this soon after it starts, which is also when a tab of an older build has gone. */
async function keep(order: KeepListed, reply: MessagePort): Promise<void> {
  const urls = order.urls.filter((url) => !isInBuild(url));
  // The tab's next visit asks again.
  if (order.language) await storeLanguage(order.language).catch(() => {});
  reply.postMessage(await keepListed({ ...order, urls }).catch(() => urls));
  await dropUnusedBuilds();
}

worker.addEventListener('install', (event) =>
  event.waitUntil(Promise.all([storeCatalogue(), storeBuild()])),
);

worker.addEventListener('activate', (event) =>
  event.waitUntil(
    switchBuild()
      .then(() => worker.clients.claim())
      .then(dropUnusedBuilds),
  ),
);

worker.addEventListener('fetch', (event) => {
  const { method, cache, mode, url } = event.request;
  // With `no-store` a page asks for the server's own answer, as for a plugin's update.
  if (method !== 'GET' || (mode === 'navigate' ? !isInBuild(url) : cache === 'no-store')) return;
  event.respondWith(answer(event));
});

worker.addEventListener('message', (event) => {
  const order = event.data as Order | undefined;
  if (order?.type === 'SKIP_WAITING') event.waitUntil(worker.skipWaiting());
  if (order?.type === 'KEEP_LISTED') event.waitUntil(keep(order, event.ports[0]));
});
