import { ParlourError } from 'parlour/core';
import { checkRole, profileColumns, type NewUser } from '../accounts/fields.js';
import { asAdmin, requireAdmin, requireUser } from '../accounts/session.js';
import {
  insertUser,
  keepAnAdmin,
  makeUser,
  passwordColumns,
  removeUser,
} from '../accounts/users.js';
import { scoresOf, startingWith } from '../database.js';
import type { User } from '../rows.js';
import type { Store } from '../store.js';

async function userWithId({ db }: Store, id: string): Promise<User> {
  const user = await db.users.get(id);
  if (!user) throw new ParlourError('gone', 'That user no longer exists.');
  return user;
}

export async function addUser(store: Store, details: NewUser): Promise<void> {
  await requireAdmin(store);
  const user = await makeUser(store, details);
  await asAdmin(store, () => insertUser(store.db, user));
}

/** Whatever is left out stays as it is. The username never changes. */
export async function updateUser(
  store: Store,
  id: string,
  { role, password, profile }: Partial<NewUser>,
): Promise<void> {
  await requireAdmin(store);
  const newPassword = password ? await passwordColumns(store, password) : {};
  await asAdmin(store, async () => {
    const user = await userWithId(store, id);
    if (role === 'user') await keepAnAdmin(store.db, user);
    await store.db.users.update(id, {
      role: checkRole(role ?? user.role),
      ...profileColumns(user.username, { ...user.profile, ...profile }),
      ...newPassword,
    });
  });
}

export function deleteUser(store: Store, id: string): Promise<void> {
  return asAdmin(store, async () => removeUser(store.db, await userWithId(store, id)));
}

/** What would go with a user, for asking first. A user may ask about their own account. */
export async function holdingsOf(
  store: Store,
  id: string,
): Promise<{ scores: number; savedGames: number }> {
  if ((await requireUser(store)).id !== id) await requireAdmin(store);
  return {
    scores: await scoresOf(store.db, id).count(),
    savedGames: await startingWith(store.db.saved, [id]).count(),
  };
}
