import { phrase } from 'parlour/core';
import type { Order } from '../service-worker/protocol.js';
import { post } from './notices.js';

const CHECK_EVERY = 3_600_000;

/** A new build waits until the player asks for it, so no game is cut short. */
function offerUpdate(registration: ServiceWorkerRegistration): void {
  const update = (): void => {
    // Another tab may have let the new build in already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage({ type: 'SKIP_WAITING' } satisfies Order);
  };
  post('update', {
    text: phrase('A new version of Parlour is ready. Your games are saved.'),
    action: { label: phrase('Update'), run: update },
  });
}

export function watchForUpdates(registration: ServiceWorkerRegistration): void {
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
