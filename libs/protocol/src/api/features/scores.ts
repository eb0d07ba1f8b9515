import * as v from 'valibot';
import { number } from '../../values.js';
import { ADMINS, OWNER, OWNER_OR_TEACHER, SIGNED_IN } from '../access.js';
import { RECORD_SIZE, type Routes } from '../route.js';
import * as s from '../schemas.js';

export const scores = {
  'POST /scores': {
    about:
      'Keeps a score, by the server’s own replay of its record. A game without rules gives `score` instead. The same id again adds nothing.',
    access: SIGNED_IN,
    body: v.object({
      id: s.id,
      game: s.id,
      record: v.optional(s.record),
      score: v.optional(number),
    }),
    answer: s.score,
    size: RECORD_SIZE,
    rate: 12_000,
    sizeCounts: true,
  },
  'GET /scores': {
    about: 'Lists everyone’s scores in the order of their ids, 1,000 at a time.',
    access: ADMINS,
    query: v.object({ after: v.optional(s.text, '') }),
    answer: v.array(s.namedScore),
  },
  'GET /scores/:scoreId/record': {
    about: 'Gives a score’s record.',
    access: OWNER_OR_TEACHER,
    answer: s.record,
    rate: 300,
  },
  'PUT /scores/:scoreId/pin': {
    about: 'Pins a score, or lets it go.',
    access: OWNER,
    body: v.object({ pinned: v.boolean() }),
  },
} satisfies Routes;
