import { filesOf, type Plugin } from '#host';
import { CATALOGUE_URL } from './catalogue.js';
import { LISTED_CACHE } from './listed-cache.js';
import { post } from './notices.js';

const CHECK_EVERY = 3_600_000;

/** A new build waits until the player asks for it, so no game is cut short. */
function offerUpdate(registration: ServiceWorkerRegistration): void {
  const update = (): void => {
    // Another tab may have let the new build in already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  };
  post('update', {
    text: 'A new version of Parlour is ready. Your games are saved.',
    action: { label: 'Update', run: update },
  });
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const offerIfWaiting = (): unknown =>
    registration.waiting && registration.active && offerUpdate(registration);
  const follow = (): void =>
    registration.installing?.addEventListener('statechange', offerIfWaiting);
  // The first build to be installed is the one that is running.
  if (registration.active) follow();
  void navigator.serviceWorker.ready.then(() => (registration.onupdatefound = follow));
  offerIfWaiting();
  // An installed app may never be closed, and a browser only looks for a new build on opening.
  const check = (): unknown => document.hidden || registration.update().catch(() => {});
  setInterval(check, CHECK_EVERY);
  document.addEventListener('visibilitychange', check);
}

/** The build's own files are precached. The site's list, and the games that it adds, are not. */
async function cacheListed(plugins: Plugin[]): Promise<void> {
  const cache = await caches.open(LISTED_CACHE);
  const precached = async (url: string): Promise<boolean> =>
    !(await cache.match(url)) && !!(await caches.match(url, { ignoreSearch: true }));
  const urls = [CATALOGUE_URL];
  for (const { url, manifest } of plugins) {
    if (!url || (await precached(url))) continue;
    urls.push(url, ...[...filesOf(manifest).keys()].map((path) => new URL(path, url).href));
  }
  await Promise.allSettled(urls.map((url) => cache.add(url)));
}

/** Keeps everything for playing offline. Plain http has no service worker, and then this does nothing. */
export async function keepOffline(plugins: Plugin[]): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  watchForUpdates(await navigator.serviceWorker.register('sw.js'));
  await navigator.serviceWorker.ready;
  await cacheListed(plugins);
}
