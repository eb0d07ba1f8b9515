import type { GameSet } from 'parlour/core';
import * as v from 'valibot';
import { LARGEST_TABLE } from '../../kept-sets/given.js';
import { setEditSchema } from '../../sets/edits.js';
import { itemSetSchema, SET_LIMITS } from '../../sets/item-set.js';
import { number } from '../../values.js';
import { ANYONE, ITS_MAKER, STAFF } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

const WRITES = { size: LARGEST_TABLE, rate: 60_000, sizeCounts: true } as const;

const setSummary = v.object({
  id: s.id,
  title: s.text,
  items: number,
  words: v.array(v.string()),
  pictures: v.array(s.text),
  changedAt: number,
});

const setGame = v.object({
  game: s.id,
  set: v.pipe(
    v.any(),
    v.description('The value of the game’s option `set`.'),
  ) as v.GenericSchema<GameSet>,
  attributes: v.record(s.text, s.text),
});

export const sets = {
  'GET /sets': {
    about: 'Lists your sets, the last changed first.',
    access: STAFF,
    answer: v.array(setSummary),
  },
  'POST /sets': {
    about: 'Keeps a new set, under the id that it has.',
    access: STAFF,
    body: itemSetSchema,
    ...WRITES,
  },
  'GET /sets/:setId': {
    about: 'Gives one of your sets.',
    access: ITS_MAKER,
    answer: itemSetSchema,
  },
  'POST /sets/:setId/edits': {
    about: 'Makes edits, all or nothing, to a set as it is by now, and gives what they made of it.',
    access: ITS_MAKER,
    body: v.object({ edits: v.array(setEditSchema) }),
    answer: itemSetSchema,
    ...WRITES,
  },
  'DELETE /sets/:setId': {
    about: 'Deletes a set with its files and its assignments. Players keep their scores.',
    access: ITS_MAKER,
  },
  'PUT /sets/:setId/media/:file': {
    about: 'Keeps a picture or a sound. `file` is its SHA-256 in hex, and its ending.',
    access: ITS_MAKER,
    body: 'bytes',
    size: SET_LIMITS.fileBytes,
    rate: 200_000,
    sizeCounts: true,
  },
  'GET /media/:file': {
    about: 'Gives any set’s picture or sound, as a download that may be kept for good.',
    access: ANYONE,
    answer: 'bytes',
    rate: 120_000,
  },
  'GET /sets/:setId/games/:game': {
    about: 'Gives a set as one game plays it, without the columns that the game does not use.',
    access: ANYONE,
    answer: setGame,
    rate: 12_000,
  },
  'GET /sets/:setId/tries': {
    about: 'Lists everyone’s finished games of one of your sets, oldest first, without practice.',
    access: ITS_MAKER,
    answer: v.array(v.object({ ...s.score.entries, player: s.text, hasRecord: v.boolean() })),
    rate: 300,
  },
} satisfies Routes;
