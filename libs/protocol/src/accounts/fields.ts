import { ensure, LIMITS } from 'parlour/core';
import type { Profile, User } from '../files/rows.js';

/** Only a server has teachers. */
export const ROLES = { user: 'User', teacher: 'Teacher', admin: 'Admin' };
export type Role = keyof typeof ROLES;

export const PROFILE_FIELDS: Record<keyof Profile, string> = {
  name: 'Name and surname',
  phone: 'Phone',
  address: 'Address',
  city: 'City',
  country: 'Country',
  email: 'E-mail',
};

export interface NewUser {
  username: string;
  password: string;
  role?: Role;
  profile?: Partial<Profile>;
}

export const SHORTEST_PASSWORD = 8;

// A refusal's code is the name of the field at fault.

function checkLength(field: string, label: string, text: string): void {
  ensure(text.length <= LIMITS.text, `${label} can have at most ${LIMITS.text} characters.`, field);
}

export const isUsername = (text: string): boolean => /^[A-Za-z]+$/.test(text);

export function checkUsername(username: string): string {
  ensure(username !== '', 'A username is needed.', 'username');
  checkLength('username', 'A username', username);
  ensure(isUsername(username), 'A username takes only the letters A–Z and a–z.', 'username');
  return username;
}

export function checkPassword(password: string): string {
  ensure(
    [...password].length >= SHORTEST_PASSWORD,
    `A password needs ${SHORTEST_PASSWORD} characters or more.`,
    'password',
  );
  checkLength('password', 'A password', password);
  return password;
}

export function checkRole(role: string): Role {
  ensure(
    Object.hasOwn(ROLES, role),
    `A role is Admin, Teacher or User, not "${role.slice(0, 40)}".`,
    'role',
  );
  return role as Role;
}

export function checkProfile(given: Partial<Profile>): Profile {
  const profile = {} as Profile;
  for (const [field, label] of Object.entries(PROFILE_FIELDS) as [keyof Profile, string][]) {
    profile[field] = (given[field] ?? '').trim();
    checkLength(field, label, profile[field]);
  }
  ensure(
    /^([^\s@]+@[^\s@]+)?$/.test(profile.email),
    'An e-mail address looks like name@example.org.',
    'email',
  );
  return profile;
}

/** Words without their case or accents, as a search compares them. */
export function searchWords(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export const displayName = ({ profile, username }: Pick<User, 'profile' | 'username'>): string =>
  profile.name || username;

export function profileColumns(
  username: string,
  given: Partial<Profile>,
): Pick<User, 'profile' | 'words'> {
  const profile = checkProfile(given);
  return {
    profile,
    words: [...new Set(searchWords([username, ...Object.values(profile)].join(' ')))],
  };
}
