import { ensure, LIMITS, phrase, type Phrase } from 'parlour/core';
import type { Profile, User } from '../files/rows.js';

/** Only a server has teachers. */
export const ROLES = {
  user: phrase('User@@role'),
  teacher: phrase('Teacher@@role'),
  admin: phrase('Admin@@role'),
};
export type Role = keyof typeof ROLES;

export const PROFILE_FIELDS: Record<keyof Profile, Phrase> = {
  name: phrase('Name and surname'),
  phone: phrase('Phone'),
  address: phrase('Address@@postal'),
  city: phrase('City'),
  country: phrase('Country'),
  email: phrase('E-mail'),
};

export interface NewUser {
  username: string;
  password: string;
  role?: Role;
  profile?: Partial<Profile>;
}

export const SHORTEST_PASSWORD = 8;

// A refusal's code is the name of the field at fault.

export const isUsername = (text: string): boolean => /^[A-Za-z]+$/.test(text);

export function checkUsername(username: string): string {
  ensure(username !== '', phrase('A username is needed.'), 'username');
  ensure(
    username.length <= LIMITS.text,
    phrase('A username can have at most {most, plural, one {# character} other {# characters}}.', {
      most: LIMITS.text,
    }),
    'username',
  );
  ensure(
    isUsername(username),
    phrase('A username takes only the letters A–Z and a–z.'),
    'username',
  );
  return username;
}

export function checkPassword(password: string): string {
  ensure(
    [...password].length >= SHORTEST_PASSWORD,
    phrase('A password needs {least, plural, one {# character} other {# characters}} or more.', {
      least: SHORTEST_PASSWORD,
    }),
    'password',
  );
  ensure(
    password.length <= LIMITS.text,
    phrase('A password can have at most {most, plural, one {# character} other {# characters}}.', {
      most: LIMITS.text,
    }),
    'password',
  );
  return password;
}

export function checkRole(role: string): Role {
  ensure(
    Object.hasOwn(ROLES, role),
    phrase('A role is Admin, Teacher or User, not "{role}".', { role: role.slice(0, 40) }),
    'role',
  );
  return role as Role;
}

export function checkProfile(given: Partial<Profile>): Profile {
  const profile = {} as Profile;
  for (const [field, fieldLabel] of Object.entries(PROFILE_FIELDS) as [keyof Profile, Phrase][]) {
    profile[field] = (given[field] ?? '').trim();
    ensure(
      profile[field].length <= LIMITS.text,
      phrase(
        '{fieldLabel} can have at most {most, plural, one {# character} other {# characters}}.',
        { fieldLabel, most: LIMITS.text },
      ),
      field,
    );
  }
  ensure(
    /^([^\s@]+@[^\s@]+)?$/.test(profile.email),
    phrase('An e-mail address looks like name@example.org.'),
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
