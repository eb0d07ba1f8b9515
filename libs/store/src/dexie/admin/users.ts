import { profileColumns, type NewUser, type User } from '#protocol';
import { ParlourError, phrase } from 'parlour/core';
import type { Users } from '../../store.js';
import { asAdmin, requireAdmin, requireUser } from '../accounts/session.js';
import { forgetFailures } from '../accounts/sign-in.js';
import {
  insertUser,
  keepAnAdmin,
  localRole,
  makeUser,
  passwordColumns,
  removeUser,
} from '../accounts/users.js';
import { scoresOf, startingWith } from '../database.js';
import { eachBatch } from '../files/batches.js';
import type { Local } from '../local.js';
import { EVERYTHING } from '../tables.js';

async function userWithId({ db }: Local, id: string): Promise<User> {
  const user = await db.users.get(id);
  if (!user) throw new ParlourError('gone', phrase('That user no longer exists.'));
  return user;
}

export async function addUser(local: Local, details: NewUser): Promise<void> {
  await requireAdmin(local);
  const user = await makeUser(local, details);
  await asAdmin(local, [], () => insertUser(local.db, user));
}

export async function updateUser(
  local: Local,
  id: string,
  { role, password, profile }: Partial<NewUser>,
): Promise<void> {
  await requireAdmin(local);
  const newPassword = password ? await passwordColumns(local, password) : {};
  await asAdmin(local, [], async () => {
    const user = await userWithId(local, id);
    if (role === 'user') await keepAnAdmin(local.db, user);
    await local.db.users.update(id, {
      role: localRole(role ?? user.role),
      ...profileColumns(user.username, { ...user.profile, ...profile }),
      ...newPassword,
    });
    if (password) await forgetFailures(local.db, user.key);
  });
}

export function deleteUser(local: Local, id: string): Promise<void> {
  return asAdmin(local, EVERYTHING, async () => removeUser(local.db, await userWithId(local, id)));
}

export async function holdingsOf(local: Local, id: string): ReturnType<Users['holdingsOf']> {
  if ((await requireUser(local)).id !== id) await requireAdmin(local);
  return {
    scores: await scoresOf(local.db, id).count(),
    savedGames: await startingWith(local.db.saved, [id]).count(),
    sets: await local.db.sets.where({ userId: id }).count(),
  };
}

const SCORES_AT_ONCE = 1000;

/** A guest's has no username. */
export async function eachScore(
  local: Local,
  take: Parameters<Users['eachScore']>[0],
): Promise<void> {
  await requireAdmin(local);
  const users = new Map((await local.db.users.toArray()).map((user) => [user.id, user]));
  await eachBatch(local.db.scores, SCORES_AT_ONCE, (scores) =>
    take(
      scores.map((score) => {
        const user = users.get(score.userId);
        return { ...score, username: user?.username ?? '', name: user?.profile.name ?? '' };
      }),
    ),
  );
}
