import * as v from 'valibot';
import { SIGNED_IN } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

export const leaderboards = {
  'GET /leaderboards/:game': {
    about: 'Lists a game’s boards, and of its sets’ boards those that you may read.',
    access: SIGNED_IN,
    answer: v.array(s.board),
  },
  'GET /leaderboards/:game/:board': {
    about:
      'Gives each player’s best, from the rank after `after`, and your own row. `class` is the id of one of your classes. A set’s board is for its maker, its players and the classes that it is assigned to.',
    access: SIGNED_IN,
    query: v.object({
      limit: v.optional(s.whole(1, 100), 20),
      after: v.optional(s.whole(0, 1e9), 0),
      class: v.optional(s.text),
    }),
    answer: v.object({ rows: v.array(s.place), more: v.boolean(), own: v.optional(s.place) }),
  },
} satisfies Routes;
