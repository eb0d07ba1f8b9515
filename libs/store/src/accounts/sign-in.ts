import { ParlourError } from 'parlour/core';
import { atomically, recall, remember, startingWith } from '../database.js';
import type { User } from '../rows.js';
import type { Store } from '../store.js';
import { DEFAULT_ACCOUNTS } from './default-accounts.js';
import { passwordMatches } from './passwords.js';
import { GUEST } from './session.js';

const FREE_TRIES = 3;
const FIRST_WAIT = 5000;
const LONGEST_WAIT = 300_000;
const NAMES_WATCHED = 100;

const waitText = (ms: number): string =>
  `Wait ${Math.ceil(ms / 1000)} seconds before you try again.`;

/** Counts a try as failed before it is judged, so that tries made at once cannot dodge the wait. */
function countTry({ db }: Store, key: string): Promise<number> {
  return atomically(db, async () => {
    const failures = (await recall(db, 'failures')) ?? [];
    const { count = 0, until = 0 } = failures.find((entry) => entry.key === key) ?? {};
    const left = until - Date.now();
    // More than the longest wait means that the device's clock was set back.
    if (left > 0 && left <= LONGEST_WAIT)
      throw new ParlourError('wait', `Too many tries. ${waitText(left)}`);
    const wait =
      count + 1 < FREE_TRIES
        ? 0
        : Math.min(FIRST_WAIT * 2 ** (count + 1 - FREE_TRIES), LONGEST_WAIT);
    const others = failures.filter((entry) => entry.key !== key).slice(-NAMES_WATCHED);
    await remember(db, 'failures', [
      ...others,
      { key, count: count + 1, until: Date.now() + wait },
    ]);
    return wait;
  });
}

export async function startSession({ db }: Store, { id, key, username }: User): Promise<void> {
  await atomically(db, async () => {
    await remember(
      db,
      'failures',
      (await recall(db, 'failures'))?.filter((entry) => entry.key !== key),
    );
    await remember(db, 'lastUsername', username);
    await remember(db, 'session', id);
    // The next guest is someone else, whose first try at a daily game is still to come.
    await startingWith(db.dailyTries, [GUEST]).delete();
  });
}

export async function signIn(store: Store, username: string, password: string): Promise<void> {
  const key = username.toLowerCase();
  const wait = await countTry(store, key);
  const user = await store.db.users.get({ key });
  if (!(await passwordMatches(store, password, user?.password))) {
    throw new ParlourError(
      'wrong-credentials',
      `The username or the password is wrong.${wait ? ` ${waitText(wait)}` : ''}`,
    );
  }
  await startSession(store, user!);
}

export async function signOut({ db }: Store): Promise<void> {
  await remember(db, 'session', undefined);
}

/** The last name that signed in, and the accounts whose password is still their name. */
export async function signInHints({
  db,
}: Store): Promise<{ lastUsername: string; defaults: string[] }> {
  const users = await db.users.bulkGet(DEFAULT_ACCOUNTS.map(({ id }) => id));
  return {
    lastUsername: (await recall(db, 'lastUsername')) ?? '',
    defaults: users.flatMap((user) => (user?.defaultPassword ? user.username : [])),
  };
}
