import * as v from 'valibot';
import { SIGNED_IN } from '../access.js';
import { RECORD_SIZE, type Routes } from '../route.js';
import * as s from '../schemas.js';

export const playerData = {
  'GET /me/export': {
    about: 'Gives your results file, or with `everything` all your data.',
    access: SIGNED_IN,
    query: v.object({ everything: v.optional(s.text) }),
    answer: 'bytes',
    rate: 5,
  },
  'GET /me/data': {
    about: 'Gives what a device keeps a copy of. `scores` and `latest` say which scores it has.',
    access: SIGNED_IN,
    query: v.object({
      scores: v.optional(s.whole(0, 1e9)),
      latest: v.optional(s.whole(0, 8e15)),
    }),
    answer: s.playerData,
    rate: 300,
  },
  'PUT /me/kept': {
    about: 'Keeps a game’s settings or progress, unless later ones are there.',
    access: SIGNED_IN,
    body: v.object({ ...s.kept.entries, age: s.age }),
    size: 420_000,
    sizeCounts: true,
  },
  'PUT /me/rounds': {
    about:
      'Saves a round, or with null empties its slot. Where the slot holds another device’s save and that is not `base`, the longer save of one round wins, and of two rounds the later.',
    access: SIGNED_IN,
    body: v.object({
      ...s.slot.entries,
      round: v.nullable(s.round),
      version: v.pipe(s.id, v.description('The device’s id, a space, and anything new.')),
      base: v.optional(s.id),
      age: s.age,
    }),
    answer: v.object({ saved: v.boolean() }),
    size: 2 * RECORD_SIZE,
    rate: 12_000,
    sizeCounts: true,
  },
  'GET /me/rounds/:key': {
    about: 'Gives one of your saved rounds.',
    access: SIGNED_IN,
    answer: v.object({ ...s.roundHead.entries, ...s.round.entries }),
  },
  'PUT /me/daily-tries': {
    about: 'Notes your first try at a daily game, unless one is noted.',
    access: SIGNED_IN,
    body: v.omit(s.dailyTry, ['finished']),
  },
} satisfies Routes;
