import { ParlourError, randomSeed } from 'parlour/core';
import { scoresOf, startingWith, type Database } from '../database.js';
import type { PasswordHash, User } from '../rows.js';
import type { Store } from '../store.js';
import { checkPassword, checkRole, checkUsername, profileColumns, type NewUser } from './fields.js';
import { hashPassword } from './passwords.js';

export function userRow({
  username,
  role = 'user',
  profile = {},
}: Omit<NewUser, 'password'>): User {
  return {
    id: randomSeed(),
    username: checkUsername(username),
    key: username.toLowerCase(),
    role: checkRole(role),
    ...profileColumns(username, profile),
    defaultPassword: false,
    createdAt: Date.now(),
  };
}

/** Slow, so it comes before the transaction that stores it. */
export async function passwordColumns(
  store: Store,
  password: string,
): Promise<{ password: PasswordHash; defaultPassword: false }> {
  return { password: await hashPassword(store, checkPassword(password)), defaultPassword: false };
}

export async function makeUser(store: Store, details: NewUser): Promise<User> {
  return { ...userRow(details), ...(await passwordColumns(store, details.password)) };
}

export async function insertUser(db: Database, user: User): Promise<void> {
  if (await db.users.get({ key: user.key }))
    throw new ParlourError('username', `The username ${user.username} is taken.`);
  await db.users.add(user);
}

export async function keepAnAdmin(db: Database, leaving: User): Promise<void> {
  const admins = await db.users.where({ role: 'admin' }).toArray();
  // One who has no password cannot sign in, and so cannot take over.
  if (
    leaving.role === 'admin' &&
    !admins.some(({ id, password }) => password && id !== leaving.id)
  ) {
    throw new ParlourError(
      'last-admin',
      'The last admin cannot be deleted or demoted. Make another admin first.',
    );
  }
}

/** Removes a user with all that is theirs. It must run inside a transaction. */
export async function removeUser(db: Database, user: User): Promise<void> {
  await keepAnAdmin(db, user);
  const scores = await scoresOf(db, user.id).primaryKeys();
  await db.records.bulkDelete(scores);
  await db.scores.bulkDelete(scores);
  for (const table of ['settings', 'saved', 'dailyTries', 'standings'])
    await startingWith(db.table(table), [user.id]).delete();
  await db.users.delete(user.id);
}
