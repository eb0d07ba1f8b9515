import * as v from 'valibot';
import { ADMINS, ITS_TEACHER, STAFF } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

/** The most people in one class list. */
export const LONGEST_LIST = 5000;

const LIST_SIZE = 5_000_000;

// An admin does these for anyone, and a teacher for a class.
const matches = {
  about:
    'Finds the account that each person in a class list has, or the username that they would get.',
  body: v.object({ people: s.listOf(s.person, LONGEST_LIST) }),
  answer: v.array(s.personMatch),
  size: LIST_SIZE,
  rate: 600,
};
const imports = {
  about:
    'Adds the people of a class list, all or nothing. `known` are those with an account and a password.',
  body: v.object({
    users: s.listOf(s.importedUser, LONGEST_LIST),
    known: s.listOf(s.id, LONGEST_LIST),
  }),
  answer: s.imported,
  size: LIST_SIZE,
  rate: 60,
};
const passwords = {
  about: 'Gives users new passwords, all or nothing, and ends their sessions.',
  body: v.object({ users: s.listOf(s.newPassword, LONGEST_LIST) }),
  size: LIST_SIZE,
  rate: 120,
};

export const classLists = {
  'POST /users/matches': { ...matches, access: ADMINS },
  'POST /users/imports': { ...imports, access: ADMINS },
  'POST /users/passwords': { ...passwords, access: ADMINS },
  'POST /users/password-checks': {
    about: 'Gives those of these salts that their user’s password still has.',
    access: STAFF,
    body: v.object({ users: s.listOf(s.salted, 4 * LONGEST_LIST) }),
    answer: v.array(s.id),
    size: LIST_SIZE,
  },
  'POST /classes/:classId/matches': { ...matches, access: ITS_TEACHER },
  'POST /classes/:classId/imports': { ...imports, access: ITS_TEACHER },
  'POST /classes/:classId/passwords': { ...passwords, access: ITS_TEACHER },
} satisfies Routes;
