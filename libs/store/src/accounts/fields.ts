import { LIMITS, ParlourError } from 'parlour/core';
import type { Profile, Role, User } from '../rows.js';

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

const SHORTEST_PASSWORD = 8;

/** A refusal's code is the name of the field at fault. */
function demand(holds: boolean, field: string, message: string): void {
  if (!holds) throw new ParlourError(field, message);
}

function checkLength(field: string, label: string, text: string): void {
  demand(text.length <= LIMITS.text, field, `${label} can have at most ${LIMITS.text} characters.`);
}

export function checkUsername(username: string): string {
  demand(username !== '', 'username', 'A username is needed.');
  checkLength('username', 'A username', username);
  demand(
    /^[A-Za-z]+$/.test(username),
    'username',
    'A username takes only the letters A–Z and a–z.',
  );
  return username;
}

export function checkPassword(password: string): string {
  demand(
    [...password].length >= SHORTEST_PASSWORD,
    'password',
    `A password needs ${SHORTEST_PASSWORD} characters or more.`,
  );
  checkLength('password', 'A password', password);
  return password;
}

export function checkRole(role: string): Role {
  demand(
    role === 'admin' || role === 'user',
    'role',
    `A role is Admin or User, not "${role.slice(0, 40)}".`,
  );
  return role as Role;
}

export function checkProfile(given: Partial<Profile>): Profile {
  const profile = {} as Profile;
  for (const [field, label] of Object.entries(PROFILE_FIELDS) as [keyof Profile, string][]) {
    profile[field] = (given[field] ?? '').trim();
    checkLength(field, label, profile[field]);
  }
  demand(
    /^([^\s@]+@[^\s@]+)?$/.test(profile.email),
    'email',
    'An e-mail address looks like name@example.org.',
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
