import {
  checkRole,
  checkUsername,
  displayName,
  profileColumns,
  type Account,
  type NewUser,
  type Profile,
} from '#protocol';
import { randomSeed } from 'parlour/core';
import type { Tables } from '../database/tables.js';
import { makeToken } from '../hashes.js';

type User = Tables['users'];

export const profileOf = (user: Pick<User, 'profile'>): Profile =>
  JSON.parse(user.profile) as Profile;

export function profileRow(
  username: string,
  given: Partial<Profile>,
): Pick<User, 'name' | 'profile' | 'words'> {
  const { profile, words } = profileColumns(username, given);
  return {
    name: displayName({ username, profile }),
    profile: JSON.stringify(profile),
    words: ` ${words.join(' ')}`,
  };
}

/** A checked new user, with no password yet. */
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
    ...profileRow(username, profile),
    password: null,
    sealKey: makeToken(),
    schoolId: null,
    schoolLogin: null,
    createdAt: Date.now(),
  };
}

export function accountOf(user: User): Account {
  const { id, username, role, createdAt } = user;
  return { id, username, role, profile: profileOf(user), defaultPassword: false, createdAt };
}
