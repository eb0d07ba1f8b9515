import { ParlourError } from 'parlour/core';
import { atomically } from '../database.js';
import type { Profile } from '../rows.js';
import type { Store } from '../store.js';
import { profileColumns, type NewUser } from './fields.js';
import { passwordMatches } from './passwords.js';
import { requireUser } from './session.js';
import { startSession } from './sign-in.js';
import { insertUser, makeUser, passwordColumns, removeUser } from './users.js';

/** Makes a User, never an Admin, and signs them in. */
export async function signUp(store: Store, details: NewUser): Promise<void> {
  const user = await makeUser(store, { ...details, role: 'user' });
  await atomically(store.db, async () => {
    await insertUser(store.db, user);
    await startSession(store, user);
  });
}

export async function updateProfile(store: Store, profile: Partial<Profile>): Promise<void> {
  const user = await requireUser(store);
  await store.db.users.update(
    user.id,
    profileColumns(user.username, { ...user.profile, ...profile }),
  );
}

export async function changePassword(store: Store, old: string, next: string): Promise<void> {
  const user = await requireUser(store);
  if (!(await passwordMatches(store, old, user.password)))
    throw new ParlourError('current', 'The current password is wrong.');
  await store.db.users.update(user.id, await passwordColumns(store, next));
}

export function deleteOwnAccount(store: Store): Promise<void> {
  return atomically(store.db, async () => removeUser(store.db, await requireUser(store)));
}
