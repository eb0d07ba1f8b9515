import * as v from 'valibot';
import { date } from '../../values.js';
import { ITS_MAKER, ITS_TEACHER, SIGNED_IN } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

export const assignments = {
  'PUT /classes/:classId/assignments': {
    about:
      'Assigns one of your sets, in a game, to a class. The same again changes only when it is due.',
    access: ITS_TEACHER,
    body: v.object({ setId: s.id, game: s.id, due: v.optional(date) }),
  },
  'DELETE /classes/:classId/assignments/:assignmentId': {
    about: 'Takes an assignment back. Its results stay.',
    access: ITS_TEACHER,
  },
  'GET /classes/:classId/assignments': {
    about: 'Lists a class’s assignments, the latest first, with who has done each.',
    access: ITS_TEACHER,
    answer: v.array(s.givenAssignment),
  },
  'GET /sets/:setId/assignments': {
    about: 'Lists a set’s assignments, the latest first, with who has done each.',
    access: ITS_MAKER,
    answer: v.array(s.givenAssignment),
  },
  'GET /me/assignments': {
    about: 'Lists the assignments that you have yet to do, the soonest due first.',
    access: SIGNED_IN,
    answer: v.array(s.assignment),
  },
} satisfies Routes;
