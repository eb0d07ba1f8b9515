import { LONGEST_WAIT, tooManyTries, waitAfter, wrongCredentials, type User } from '#protocol';
import { atomically, recall, remember, type Database } from '../database.js';
import type { Local } from '../local.js';
import { setGuestTriesAside } from '../play/guest-tries.js';
import { SESSION } from '../tables.js';
import { passwordMatches } from './passwords.js';

const NAMES_WATCHED = 100;

/** Counts a try as failed before it is judged, so that tries made at once cannot dodge the wait. */
function countTry({ db }: Local, key: string): Promise<number> {
  return atomically(db, ['device'], async () => {
    const failures = (await recall(db, 'failures')) ?? [];
    const { count = 0, until = 0 } = failures.find((entry) => entry.key === key) ?? {};
    const left = until - Date.now();
    // More than the longest wait means that the device's clock was set back.
    if (left > 0 && left <= LONGEST_WAIT) throw tooManyTries(left);
    const wait = waitAfter(count + 1);
    const others = failures.filter((entry) => entry.key !== key).slice(-NAMES_WATCHED);
    await remember(db, 'failures', [
      ...others,
      { key, count: count + 1, until: Date.now() + wait },
    ]);
    return wait;
  });
}

/** Ends a username's wait: the tries that led to it were at a password that no longer counts. */
export async function forgetFailures(db: Database, key: string): Promise<void> {
  const failures = await recall(db, 'failures');
  if (failures)
    await remember(
      db,
      'failures',
      failures.filter((entry) => entry.key !== key),
    );
}

export async function startSession({ db }: Local, { id, key, username }: User): Promise<void> {
  await atomically(db, SESSION, async () => {
    await forgetFailures(db, key);
    await remember(db, 'lastUsername', username);
    await remember(db, 'session', id);
    await setGuestTriesAside(db);
  });
}

export async function signIn(local: Local, username: string, password: string): Promise<void> {
  const key = username.toLowerCase();
  const wait = await countTry(local, key);
  const user = await local.db.users.get({ key });
  if (!(await passwordMatches(local, password, user?.password))) throw wrongCredentials(wait);
  await startSession(local, user!);
}
