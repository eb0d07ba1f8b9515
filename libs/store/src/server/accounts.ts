import { ERASABLE_COOKIE, isTransient, type Session } from '#protocol';
import { currentUser, requireUser } from '../dexie/accounts/session.js';
import { recall } from '../dexie/database.js';
import type { Accounts } from '../store.js';
import { atMost, unhurried } from './connection.js';
import type { Copy } from './copy.js';
import { fetchData } from './pull.js';
import { enter, leave } from './session.js';
import type { Sync } from './sync.js';

/** How long someone who is at a dialog, or about to walk away, waits for the server. */
const BRIEF_MS = 2000;

export function serverAccounts(copy: Copy, sync: Sync): Accounts {
  const { db } = copy;
  const { connection } = sync;
  const { read, write } = connection;

  /** The answer to a sign-out clears the cookies, so it must come before the next sign-in. */
  let leaving: Promise<unknown> = Promise.resolve();

  async function start(ask: () => Promise<Session>): Promise<void> {
    const session = await leaving.then(ask);
    const { id } = session.user;
    await enter(db, session, await fetchData(connection.as(id), db, id));
    await atMost(sync.refresh(), BRIEF_MS);
  }

  /** The server sets its cookies for its own folder if it knows that, and else for the whole origin. */
  function eraseCookie(): void {
    for (const path of ['/', new URL(connection.server).pathname])
      document.cookie = `${ERASABLE_COOKIE}=; path=${path}; max-age=0`;
  }

  return {
    current: () => currentUser(copy),

    async hints() {
      const asked = read('GET /sign-up-policy', { signal: AbortSignal.timeout(BRIEF_MS) });
      const { policy, needsAdmin } = await asked.catch((error) => {
        if (!isTransient(error)) throw error;
        return { policy: 'code' as const, needsAdmin: undefined };
      });
      // The last name would tell the next person who was here.
      return { lastUsername: '', defaults: [], signUp: policy, needsAdmin };
    },

    signIn: (username, password) =>
      start(() => write('POST /sessions', { body: { username, password } })),

    signUp: ({ role, ...body }) => start(() => write('POST /sign-ups', { body })),

    makeFirstAdmin: (token, password) =>
      start(() => write('POST /first-admin', { body: { token, password } })),

    async changePassword(current, password) {
      // A request that went out under the old cookie would be taken for the session's end.
      await sync.betweenTurns(() => write('PUT /me/password', { body: { current, password } }));
    },

    async signOut() {
      const userId = await recall(db, 'session');
      if (!userId) return;
      await leave(db, userId);
      // If the tab closes meanwhile, or this fails, the session is of use to nobody and runs out.
      addEventListener('pagehide', eraseCookie);
      const signal = AbortSignal.timeout(BRIEF_MS);
      await (leaving = connection
        .as(userId)('DELETE /sessions/current', { signal })
        .then(eraseCookie, eraseCookie));
      removeEventListener('pagehide', eraseCookie);
    },

    async updateProfile(profile) {
      await write('PUT /me/profile', { body: profile });
      await sync.refresh();
    },

    async exportData(everything) {
      await sync.send();
      return read('GET /me/export', {
        query: { everything: everything ? '' : undefined },
        signal: unhurried(),
      });
    },

    deleteOwn: () =>
      sync.betweenTurns(async () => {
        const { id: userId } = await requireUser(copy);
        await write('DELETE /users/:userId', { userId });
        await leave(db, userId);
        await db.sealed.delete(userId);
      }),
  };
}
