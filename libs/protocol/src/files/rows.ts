// What a browser's database holds, a schema for each table. A backup is checked against the same schemas.
import type { GameRecord, TimedMove } from 'parlour/core';
import * as v from 'valibot';
import { reportSchema, resultSchema } from '../scores/result-schema.js';
import { itemSetSchema } from '../sets/item-set.js';
import { OWN_MEDIA } from '../sets/media.js';
import { date, number, optionalPhrase, text } from '../values.js';

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const base64 = v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]*={0,2}$/));
const object = <Shape>(): v.GenericSchema<Shape> =>
  v.custom<Shape>((value) => typeof value === 'object' && !!value, 'Expected an object');
const mediaName = v.pipe(v.string(), v.regex(OWN_MEDIA));
const owned = { userId: text, game: text };

export const username = v.pipe(text, v.regex(/^[A-Za-z]+$/));

export const profile = v.object({
  name: text,
  phone: text,
  address: text,
  city: text,
  country: text,
  email: text,
});

const user = v.object({
  id: text,
  username,
  /** The username in lower case, which is unique. */
  key: text,
  role: v.picklist(['admin', 'user']),
  profile,
  /** What a search finds it by. */
  words: v.array(v.string()),
  /** None for a player made by merging results, until an admin sets one. */
  password: v.optional(
    v.object({
      algorithm: v.literal('PBKDF2-HMAC-SHA-256'),
      rounds: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10_000_000)),
      salt: base64,
      hash: base64,
    }),
  ),
  defaultPassword: v.boolean(),
  /** From a class list, so that the next one finds the same person. */
  schoolId: v.optional(text),
  /** The username in that list, where it could not be the one here. */
  schoolLogin: v.optional(text),
  createdAt: time,
});

export const board = v.object({
  game: text,
  board: text,
  label: text,
  labelPhrase: optionalPhrase,
  order: v.picklist(['high', 'low']),
  unit: text,
  daily: v.optional(date),
});

export const score = v.object({
  ...board.entries,
  id: text,
  userId: text,
  score: number,
  at: time,
  ranked: v.boolean(),
  /** Recomputed from its record. */
  checked: v.boolean(),
  /** Played on the server, which held the seed and the clock. */
  refereed: v.optional(v.boolean()),
  pinned: v.boolean(),
  marks: v.pipe(v.array(text), v.maxLength(20)),
  /** What stands in the place of a score that cannot be compared, such as "12 of 40 rows". */
  unfinished: v.optional(text),
  unfinishedPhrase: optionalPhrase,
  /** In a game of a set. It outlasts the record. */
  report: v.optional(reportSchema),
  /** In a game of a set: its game time, in milliseconds, where there was a record to say. */
  time: v.optional(number),
});

/** A player's sum on one board, kept up with their scores so that no screen has to scan those. */
export const standing = v.object({
  ...owned,
  board: text,
  plays: number,
  /** Of the finished games; none without one. */
  mean: v.optional(number),
  lastAt: time,
  best: v.optional(v.object({ id: text, score: number, at: time, checked: v.boolean() })),
  /**
   * Sorts the best first. An unchecked best's is in an array, which IndexedDB sorts after every
   * number. None keeps the row out of the leaderboard's index.
   */
  rank: v.optional(v.union([number, v.tuple([number])])),
});

/** Moves that were added to a saved round. The last of these rows says who may write to the slot. */
const savedMoves = v.object({
  ...owned,
  slot: v.string(),
  /** The round's id. */
  id: text,
  /** How many moves come before these. */
  from: number,
  moves: v.custom<TimedMove[]>(Array.isArray),
  time: number,
  holder: text,
});

/** A finished round that has yet to be checked. */
const pending = v.object({
  ...owned,
  id: text,
  at: time,
  record: v.optional(object<GameRecord>()),
  /** The score that it is said to have. */
  score: v.optional(number),
  /** What stands, as unchecked, if there is no replay to be had. */
  fallback: v.optional(resultSchema),
  /** Where the rules are, for a host that has no manifest. */
  rulesUrl: v.optional(v.string()),
});

export const plugin = v.object({
  id: text,
  manifest: object<object>(),
  source: v.string(),
  enabled: v.boolean(),
  installedAt: time,
});

export const ROWS = {
  users: user,
  settings: v.object({
    ...owned,
    settings: object<Record<string, unknown>>(),
    progress: v.optional(v.unknown()),
  }),
  saved: v.object({ ...owned, slot: v.string(), id: text, record: object<GameRecord>(), at: time }),
  savedMoves,
  pending,
  dailyTries: v.object({ ...owned, date, roundId: text, finished: v.boolean() }),
  scores: score,
  records: v.object({ id: text, record: object<GameRecord>() }),
  standings: standing,
  boards: board,
  plugins: plugin,
  pluginFiles: v.object({ plugin: text, path: v.string(), base64 }),
  sets: v.object({ id: text, userId: text, set: itemSetSchema, changedAt: time }),
  /** Which pictures and sounds each set has. */
  setFiles: v.object({ setId: text, name: mediaName, size: number, spareFrom: time }),
  media: v.object({ name: mediaName, base64 }),
};

export type TableName = keyof typeof ROWS;
export type Row<Name extends TableName> = v.InferOutput<(typeof ROWS)[Name]>;

export type User = Row<'users'>;
export type Profile = User['profile'];
export type PasswordHash = NonNullable<User['password']>;
export type Score = Row<'scores'>;
export type Pending = Row<'pending'>;
export type Standing = Row<'standings'>;
export type Board = Row<'boards'>;
export type InstalledPlugin = Row<'plugins'>;
