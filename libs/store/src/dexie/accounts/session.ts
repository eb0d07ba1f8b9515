import { GUEST, type Account, type User } from '#protocol';
import { ParlourError, phrase } from 'parlour/core';
import type { SignInHints } from '../../store.js';
import { atomically, recall, remember, type Tables } from '../database.js';
import type { Local } from '../local.js';

/** Without the password's hash. */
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

async function signedIn({ db }: Local): Promise<User | undefined> {
  const id = await recall(db, 'session');
  return id ? db.users.get(id) : undefined;
}

export async function currentUser(local: Local): Promise<Account | undefined> {
  const user = await signedIn(local);
  return user && accountOf(user);
}

export async function currentPlayerId(local: Local): Promise<string> {
  return (await signedIn(local))?.id ?? GUEST;
}

export async function requireUser(local: Local): Promise<User> {
  const user = await signedIn(local);
  if (!user) throw new ParlourError('forbidden', phrase('Sign in first.'));
  return user;
}

export async function requireAdmin(local: Local): Promise<User> {
  const user = await signedIn(local);
  if (user?.role !== 'admin')
    throw new ParlourError('forbidden', phrase('Only an admin can do this.'));
  return user;
}

/** A change that is all or nothing, with the role checked inside the same transaction. */
export function asAdmin<Answer>(
  local: Local,
  tables: Tables,
  work: () => Promise<Answer>,
): Promise<Answer> {
  return atomically(local.db, ['device', 'users', ...tables], async () => {
    await requireAdmin(local);
    return work();
  });
}

export async function signOut({ db }: Local): Promise<void> {
  await remember(db, 'session', undefined);
}

/** The last name that signed in is offered only while it has an account. */
export async function signInHints({ db }: Local): Promise<SignInHints> {
  const users = await db.users.where('key').anyOf('admin', 'user').toArray();
  const key = (await recall(db, 'lastUsername'))?.toLowerCase() ?? '';
  return {
    lastUsername: (await db.users.get({ key }))?.username ?? '',
    defaults: users.flatMap((user) => (user.defaultPassword ? user.username : [])),
    signUp: 'open',
  };
}
