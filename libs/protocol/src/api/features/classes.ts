import * as v from 'valibot';
import { number } from '../../values.js';
import { ITS_TEACHER, SIGNED_IN, STAFF } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

export const classes = {
  'POST /me/classes': {
    about: 'Joins the class with this code.',
    access: { user: 'any' },
    body: v.object({ classCode: s.text }),
    rate: 30,
  },
  'GET /classes': {
    about: 'Lists the classes that you teach or are in. An admin gets all.',
    access: SIGNED_IN,
    answer: v.array(s.schoolClass),
  },
  'POST /classes': {
    about: 'Makes a class.',
    access: STAFF,
    body: v.object({ name: s.name }),
    answer: s.schoolClass,
    rate: 120,
  },
  'PATCH /classes/:classId': {
    about: 'Renames a class, or gives it a new code.',
    access: ITS_TEACHER,
    body: v.object({ name: v.optional(s.name), newCode: v.optional(v.boolean()) }),
  },
  'DELETE /classes/:classId': {
    about: 'Deletes a class. Its pupils keep their accounts.',
    access: ITS_TEACHER,
  },
  'GET /classes/:classId/pupils': {
    about: 'Lists a class’s pupils.',
    access: ITS_TEACHER,
    answer: v.array(
      v.object({
        id: s.id,
        username: s.text,
        name: s.text,
        hasPassword: v.boolean(),
        plays: number,
      }),
    ),
  },
  'DELETE /classes/:classId/pupils/:pupilId': {
    about: 'Takes a pupil out of a class.',
    access: ITS_TEACHER,
  },
  'GET /classes/:classId/scores': {
    about: 'Lists the scores of a class, or of one of its pupils, latest first.',
    access: ITS_TEACHER,
    query: v.object({ pupil: v.optional(s.text), page: s.pageNumber }),
    answer: s.pageOf(s.namedScore),
  },
} satisfies Routes;
