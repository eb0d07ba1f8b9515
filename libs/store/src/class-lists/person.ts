import {
  checkPassword,
  checkProfile,
  ROLES,
  nameWords,
  SHORTEST_PASSWORD,
  type Profile,
  type Role,
} from '#protocol';
import { LIMITS, phrase, phraseOf, type Phrase } from 'parlour/core';
import { roleIn } from './role-words.js';
import type { Entry } from './table.js';

/** What a row of a class list says of someone. */
export interface Person {
  /** The username as the school has it, which may have digits and dots. */
  login: string;
  schoolId: string;
  /** Empty if one is to be made. */
  password: string;
  role: string;
  teacher: boolean;
  /** How the name is read, where the list says so. It is only for making a username. */
  reading: string;
  profile: Partial<Profile> & { name: string; email: string };
}

/** Google's lists have stars or a hash in the place of a password. */
const NO_PASSWORD = /^(\*+|[\da-f]{32}|[\da-f]{40}|\$\w{1,2}\$.{20,})$/i;

/** Chinese, Japanese and Korean names are written so, and with no space. */
const SURNAME_FIRST = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+$/u;

/** A Japanese or Chinese keyboard may type ｓａｔｏ for sato. */
const halfWidth = (text: string): string =>
  text.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'));

function fullName(first: string, surname: string): string {
  const [given, family] = [first, surname].map((half) => ` ${nameWords(half).join(' ')} `);
  // Either column may hold the whole name already.
  if (given !== family && given.endsWith(family)) return first;
  if (given !== family && family.startsWith(given)) return surname;
  return SURNAME_FIRST.test(first + surname) ? surname + first : `${first} ${surname}`.trim();
}

export function personOf({ fields }: Entry, teacherRole: Role): Person {
  const { username = '', schoolId = '', password = '', role = '', ...details } = fields;
  const { name, first = '', surname = '', secondSurname = '', ...others } = details;
  const { reading = '', email = '', ...contact } = others;
  const known = /[\p{L}\p{N}]/u.test(role) ? (roleIn(role) ?? role) : 'user';
  const teacher = known === 'teacher';
  return {
    login: halfWidth(username),
    // A script that took the column for numbers writes 1024 as 1024.0.
    schoolId: halfWidth(schoolId).replace(/^(\d+)\.0$/, '$1'),
    password: NO_PASSWORD.test(password) ? '' : password,
    role: teacher ? teacherRole : known,
    teacher,
    reading,
    profile: {
      ...contact,
      email: halfWidth(email),
      name: name || fullName(first, `${surname} ${secondSurname}`.trim()),
    },
  };
}

/** Why no account can be made of a row. */
export function problemOf({
  login,
  schoolId,
  password,
  role,
  profile,
}: Person): Phrase | undefined {
  const texts = [login, schoolId, password, ...Object.values(profile)];
  if (!login && !profile.email && !/\p{L}/u.test(profile.name))
    return phrase('It has no username, name or e-mail address.');
  if (texts.some((text) => text.includes('\uFFFD')))
    return phrase('A letter was lost before this file was saved, and shows as {sign}.', {
      sign: '\uFFFD',
    });
  if (/^\d[.,]\d+E\+\d+$/i.test(schoolId))
    return phrase('A spreadsheet has shortened its id to {id}. Save that column as text.', {
      id: schoolId,
    });
  if (Math.max(login.length, schoolId.length) > LIMITS.text)
    return phrase(
      'A username or an id can have at most {count, plural, one {# character} other {# characters}}.',
      { count: LIMITS.text },
    );
  if (!Object.hasOwn(ROLES, role))
    return phrase(
      '"{role}" is not Student, Teacher or Admin. Leave out this row, or the Role column.',
      { role: role.slice(0, 40) },
    );
  if (password && [...password].length < SHORTEST_PASSWORD)
    return phrase(
      'Its password has fewer than {count, plural, one {# character} other {# characters}}. Leave out the Password column to have passwords made.',
      { count: SHORTEST_PASSWORD },
    );
  try {
    if (password) checkPassword(password);
    checkProfile(profile);
  } catch (error) {
    return phraseOf(error as Error);
  }
}
