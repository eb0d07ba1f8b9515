import {
  checkPassword,
  checkRole,
  checkUsername,
  profileColumns,
  type NewUser,
  type PasswordHash,
  type User,
} from '#protocol';
import { ensure, ParlourError, phrase, randomSeed } from 'parlour/core';
import { recall, remember, scoresOf, startingWith, type Database } from '../database.js';
import type { Local } from '../local.js';
import { deleteSet } from '../sets/rows.js';
import { hashPassword } from './passwords.js';
import { forgetFailures } from './sign-in.js';

export function localRole(given: string): User['role'] {
  const role = checkRole(given);
  ensure(role !== 'teacher', phrase('Only a server has teachers.'), 'role');
  return role;
}

export function userRow({
  username,
  role = 'user',
  profile = {},
}: Omit<NewUser, 'password'>): User {
  return {
    id: randomSeed(),
    username: checkUsername(username),
    key: username.toLowerCase(),
    role: localRole(role),
    ...profileColumns(username, profile),
    defaultPassword: false,
    createdAt: Date.now(),
  };
}

/** Slow, so it comes before the transaction that stores it. */
export async function passwordColumns(
  local: Local,
  password: string,
  salt?: string,
): Promise<{ password: PasswordHash; defaultPassword: false }> {
  return {
    password: await hashPassword(local, checkPassword(password), salt),
    defaultPassword: false,
  };
}

export async function makeUser(local: Local, details: NewUser): Promise<User> {
  return { ...userRow(details), ...(await passwordColumns(local, details.password)) };
}

export async function insertUser(db: Database, user: User): Promise<void> {
  if (await db.users.get({ key: user.key }))
    throw new ParlourError(
      'username',
      phrase('The username {username} is taken.', { username: user.username }),
    );
  await db.users.add(user);
  await forgetFailures(db, user.key);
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
      phrase('The last admin cannot be deleted or demoted. Make another admin first.'),
    );
  }
}

/** Removes a user with all that is theirs. It must run inside a transaction. */
export async function removeUser(db: Database, user: User): Promise<void> {
  await keepAnAdmin(db, user);
  const scores = await scoresOf(db, user.id).primaryKeys();
  await db.records.bulkDelete(scores);
  await db.scores.bulkDelete(scores);
  for (const table of ['settings', 'saved', 'savedMoves', 'dailyTries', 'standings'])
    await startingWith(db.table(table), [user.id]).delete();
  await db.pending.where({ userId: user.id }).delete();
  for (const id of await db.sets.where({ userId: user.id }).primaryKeys()) await deleteSet(db, id);
  await db.users.delete(user.id);
  if ((await recall(db, 'lastUsername')) === user.username)
    await remember(db, 'lastUsername', undefined);
}
