import * as v from 'valibot';
import { number } from '../../values.js';
import { ADMINS, OWNER_OR_ADMIN } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

export const users = {
  'GET /users': {
    about: 'Lists users, with their best scores on a board.',
    access: ADMINS,
    query: v.object({
      search: v.optional(s.text, ''),
      game: v.optional(s.text, ''),
      board: v.optional(s.text, ''),
      sort: v.optional(v.picklist(['ascending', 'descending'])),
      page: s.pageNumber,
      limit: v.optional(s.whole(1, 1000), 100),
    }),
    answer: s.pageOf(s.listedUser),
  },
  'POST /users': { about: 'Adds a user.', access: ADMINS, body: s.newUser, answer: s.account },
  'PATCH /users/:userId': {
    about: 'Changes a user’s role, profile or password.',
    access: ADMINS,
    body: v.partial(v.omit(s.newUser, ['username'])),
  },
  'DELETE /users/:userId': {
    about: 'Deletes a user with all that is theirs.',
    access: OWNER_OR_ADMIN,
  },
  'GET /users/:userId/holdings': {
    about: 'Counts what would go with a user.',
    access: OWNER_OR_ADMIN,
    answer: v.object({ scores: number, savedGames: number, sets: number }),
  },
} satisfies Routes;
