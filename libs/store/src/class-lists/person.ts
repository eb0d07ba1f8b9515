import {
  checkPassword,
  checkProfile,
  ROLES,
  searchWords,
  SHORTEST_PASSWORD,
  type Profile,
  type Role,
} from '#protocol';
import { LIMITS } from 'parlour/core';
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
  profile: Partial<Profile> & { name: string; email: string };
}

const PUPILS =
  /^(users?|students?|pupils?|learner|member|player|schuler(in)?|eleve|alumn[oa]|estudiante|ученик)?$/;
const TEACHERS =
  /^((editing|nonediting)?teachers?|staff|(teaching)?assistant|instructor|tutor|faculty|lehrer(in)?|enseignante?|profesora?|учитель)$/;

/** Google's lists have stars or a hash in the place of a password. */
const NO_PASSWORD = /^(\*+|[\da-f]{32}|[\da-f]{40}|\$\w{1,2}\$.{20,})$/i;

/** Chinese, Japanese and Korean names are written so, and with no space. */
const SURNAME_FIRST = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+$/u;

function fullName(first: string, surname: string): string {
  const [given, family] = [first, surname].map((half) => ` ${searchWords(half).join(' ')} `);
  // Either column may hold the whole name already.
  if (given !== family && given.endsWith(family)) return first;
  if (given !== family && family.startsWith(given)) return surname;
  return SURNAME_FIRST.test(first + surname) ? surname + first : `${first} ${surname}`.trim();
}

export function personOf({ fields }: Entry, teacherRole: Role): Person {
  const { username = '', schoolId = '', password = '', role = '', ...details } = fields;
  const { name, first = '', surname = '', email = '', ...contact } = details;
  const word = searchWords(role).join('');
  const teacher = TEACHERS.test(word);
  const known = PUPILS.test(word) ? 'user' : /^admin(istrator)?$/.test(word) ? 'admin' : role;
  return {
    login: username,
    // A script that took the column for numbers writes 1024 as 1024.0.
    schoolId: schoolId.replace(/^(\d+)\.0$/, '$1'),
    password: NO_PASSWORD.test(password) ? '' : password,
    role: teacher ? teacherRole : known,
    teacher,
    profile: { ...contact, email, name: name || fullName(first, surname) },
  };
}

/** Why no account can be made of a row. */
export function problemOf({
  login,
  schoolId,
  password,
  role,
  profile,
}: Person): string | undefined {
  const texts = [login, schoolId, password, ...Object.values(profile)];
  if (!login && !profile.email && !/\p{L}/u.test(profile.name))
    return 'It has no username, name or e-mail address.';
  if (texts.some((text) => text.includes('\uFFFD')))
    return 'A letter was lost before this file was saved, and shows as \uFFFD.';
  if (/^\d[.,]\d+E\+\d+$/i.test(schoolId))
    return `A spreadsheet has shortened its id to ${schoolId}. Save that column as text.`;
  if (Math.max(login.length, schoolId.length) > LIMITS.text)
    return `A username or an id can have at most ${LIMITS.text} characters.`;
  if (!Object.hasOwn(ROLES, role))
    return `"${role.slice(0, 40)}" is not Student, Teacher or Admin. Leave out this row, or the Role column.`;
  if (password && [...password].length < SHORTEST_PASSWORD)
    return `Its password has fewer than ${SHORTEST_PASSWORD} characters. Leave out the Password column to have passwords made.`;
  try {
    if (password) checkPassword(password);
    checkProfile(profile);
  } catch (error) {
    return (error as Error).message;
  }
}
