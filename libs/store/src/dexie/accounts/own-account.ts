import { profileColumns, type NewUser, type Profile } from '#protocol';
import { ParlourError, phrase } from 'parlour/core';
import { atomically } from '../database.js';
import type { Local } from '../local.js';
import { EVERYTHING, SESSION } from '../tables.js';
import { passwordMatches } from './passwords.js';
import { requireUser } from './session.js';
import { startSession } from './sign-in.js';
import { insertUser, makeUser, passwordColumns, removeUser } from './users.js';

export async function signUp(local: Local, details: NewUser): Promise<void> {
  const user = await makeUser(local, { ...details, role: 'user' });
  await atomically(local.db, SESSION, async () => {
    await insertUser(local.db, user);
    await startSession(local, user);
  });
}

export async function updateProfile(local: Local, profile: Partial<Profile>): Promise<void> {
  const user = await requireUser(local);
  await local.db.users.update(
    user.id,
    profileColumns(user.username, { ...user.profile, ...profile }),
  );
}

export async function changePassword(local: Local, old: string, next: string): Promise<void> {
  const user = await requireUser(local);
  if (!(await passwordMatches(local, old, user.password)))
    throw new ParlourError('current', phrase('The current password is wrong.'));
  await local.db.users.update(user.id, await passwordColumns(local, next));
}

export function deleteOwnAccount(local: Local): Promise<void> {
  return atomically(local.db, EVERYTHING, async () =>
    removeUser(local.db, await requireUser(local)),
  );
}
