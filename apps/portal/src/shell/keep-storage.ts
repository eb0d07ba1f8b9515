import type { Account } from '#protocol';
import type { Store } from '#store';
import { phrase } from 'parlour/core';
import { post } from '../state/notices.js';

/** Safari clears a site's data after this long without a visit. */
const WEEK = 7 * 86_400_000;

/** Asks the browser to keep the data for good. Some ask the player, so it waits until there is some. */
export async function askToPersist(): Promise<void> {
  if (await navigator.storage?.persist?.().catch(() => false)) post('not-persistent');
}

/** Where the browser may clear the data, an admin with no recent backup is told. */
export async function keepStorage(store: Store, user?: Account): Promise<void> {
  post('not-persistent');
  if (!user) return;
  // Firefox asks the player, who may never answer, so what is so now decides.
  void askToPersist();
  // With an outbox, this browser holds only a copy.
  if (user.role !== 'admin' || store.outbox || (await navigator.storage?.persisted?.())) return;
  if (Date.now() - ((await store.backups.lastAt()) ?? 0) < WEEK) return;
  post('not-persistent', {
    text: phrase('This browser may clear Parlour’s data. Install the app, or make a backup.'),
    action: { label: phrase('Back up'), run: () => (location.hash = '#/admin/backup') },
  });
}
