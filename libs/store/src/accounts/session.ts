import { ParlourError } from 'parlour/core';
import { atomically, recall } from '../database.js';
import type { User } from '../rows.js';
import type { Store } from '../store.js';

/** Owns what is played while nobody is signed in. It is no user, and is on no leaderboard. */
export const GUEST = 'guest';

/** A user as the service shows one: without the password's hash. */
export type Account = Pick<
  User,
  'id' | 'username' | 'role' | 'profile' | 'defaultPassword' | 'createdAt'
>;

export function accountOf({
  id,
  username,
  role,
  profile,
  defaultPassword,
  createdAt,
}: User): Account {
  return { id, username, role, profile, defaultPassword, createdAt };
}

export const displayName = ({ profile, username }: Account): string => profile.name || username;

async function signedIn({ db }: Store): Promise<User | undefined> {
  const id = await recall(db, 'session');
  return id ? db.users.get(id) : undefined;
}

export async function currentUser(store: Store): Promise<Account | undefined> {
  const user = await signedIn(store);
  return user && accountOf(user);
}

export async function currentPlayerId(store: Store): Promise<string> {
  return (await signedIn(store))?.id ?? GUEST;
}

export async function requireUser(store: Store): Promise<User> {
  const user = await signedIn(store);
  if (!user) throw new ParlourError('forbidden', 'Sign in first.');
  return user;
}

export async function requireAdmin(store: Store): Promise<User> {
  const user = await signedIn(store);
  if (user?.role !== 'admin') throw new ParlourError('forbidden', 'Only an admin can do this.');
  return user;
}

/** A change that is all or nothing, with the role checked inside the same transaction. */
export function asAdmin<Answer>(store: Store, work: () => Promise<Answer>): Promise<Answer> {
  return atomically(store.db, async () => {
    await requireAdmin(store);
    return work();
  });
}
