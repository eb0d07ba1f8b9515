// What the shell says only where there is a server: of things that are unsent, and of an earlier portal's data.
import type { Account } from '#protocol';
import { watch, type OldPortal, type Outbox, type Unsent } from '#store';
import { phrase } from 'parlour/core';
import { ask } from '../parts/dialog.js';
import { language, t } from '../state/language.js';
import { post, report } from '../state/notices.js';

/** Someone who signs out is about to walk away. */
const SEND_WAIT_MS = 2500;

/** Empty where there is nothing. */
function listOf({ scores, savedGames, others }: Unsent): string {
  const parts = [
    scores && t('{count, plural, one {# score} other {# scores}}', { count: scores }),
    savedGames &&
      t('{count, plural, one {# saved game} other {# saved games}}', { count: savedGames }),
    others && t('your settings'),
  ];
  return language.list(parts.filter((part) => typeof part === 'string'));
}

/** Sending takes a moment at every move, so the notice waits until a try has failed. */
function tellUnsent(outbox: Outbox, unsent: Unsent): void {
  const list = unsent.stuck && listOf(unsent);
  const action = { label: phrase('Try now'), run: () => outbox.send() };
  post(
    'unsent',
    list
      ? { text: t('Kept on this device, and still to send: {list}.', { list }), action }
      : undefined,
  );
}

export function followUnsent(outbox: Outbox): void {
  watch(outbox.unsent, (unsent) => tellUnsent(outbox, unsent), report);
}

export async function maySignOut(outbox: Outbox): Promise<boolean> {
  await Promise.race([outbox.send(), new Promise((resolve) => setTimeout(resolve, SEND_WAIT_MS))]);
  const list = listOf(await outbox.unsent());
  const warning = t(
    'Still to send: {list}. If you sign out, that is locked away on this device until you next sign in here.',
    { list },
  );
  return !list || !!(await ask(t('Sign out?'), warning, t('Sign out anyway')));
}

/** An admin is told once this browser turns out to hold a static portal's data. */
export async function offerOldPortal(oldPortal: OldPortal, user?: Account): Promise<void> {
  post('old-portal');
  const found = user?.role === 'admin' && (await oldPortal.find());
  if (!found || found.broughtAt) return;
  post('old-portal', {
    text: phrase('This browser has accounts or scores from before the server.'),
    action: { label: phrase('Bring them over'), run: () => (location.hash = '#/admin/backup') },
  });
}
