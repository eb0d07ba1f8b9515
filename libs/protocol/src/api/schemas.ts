// What the API's requests and answers are made of.
import { LIMITS, type GameRecord } from 'parlour/core';
import * as v from 'valibot';
import { ROLES, type Role } from '../accounts/fields.js';
import * as rows from '../files/rows.js';
import { date, number, phraseSchema } from '../values.js';

type Output<Schema extends v.GenericSchema> = v.InferOutput<Schema>;

/** PostgreSQL cannot store a NUL. */
const anyText = v.pipe(v.string(), v.excludes('\0', 'It holds a NUL character'));
export const text = v.pipe(anyText, v.maxLength(LIMITS.text));
export const name = v.pipe(text, v.trim(), v.nonEmpty('It cannot be empty'));
export const id = v.pipe(text, v.nonEmpty());

/** A field that a person types. Its own check has better words than a schema. */
export const typed = anyText;

/** A number in a query. */
export const whole = (least: number, most: number): v.GenericSchema<string | number, number> =>
  v.pipe(
    v.union([v.string(), v.number()]),
    v.transform(Number),
    v.integer(),
    v.minValue(least),
    v.maxValue(most),
  );
export const pageNumber = v.optional(whole(0, 1e6), 0);

export const listOf = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], Output<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(most));

export const pageOf = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<{ items: Output<Item>[]; more: boolean }> =>
  v.object({ items: v.array(item), more: v.boolean() });

/** `readRecord` checks it, and names the fault. */
export const record = v.pipe(
  v.any(),
  v.description('A game record, as docs/formats.md describes it.'),
) as v.GenericSchema<GameRecord>;

export const role = v.picklist(Object.keys(ROLES) as Role[]);

export const profile = v.partial(
  v.object(v.entriesFromList(['name', 'phone', 'address', 'city', 'country', 'email'], typed)),
);

export const account = v.object({
  ...v.pick(rows.ROWS.users, ['id', 'username', 'profile', 'defaultPassword', 'createdAt']).entries,
  role,
});

export const listedUser = v.object({
  ...account.entries,
  hasPassword: v.boolean(),
  schoolId: v.optional(text),
  schoolLogin: v.optional(text),
  best: v.optional(number),
});

export const credentials = v.object({ username: typed, password: typed });

export const newUser = v.object({
  ...credentials.entries,
  role: v.optional(role),
  profile: v.optional(profile),
});

export const session = v.object({
  token: v.pipe(v.string(), v.description('For the header Authorization: Bearer.')),
  user: account,
  sealKey: v.pipe(v.string(), v.description('Encrypts what a device has yet to send at sign-out.')),
});

export const signUpPolicy = v.picklist(['open', 'code', 'closed']);

export const person = v.object({
  login: text,
  schoolId: text,
  profile: v.object({ name: text, email: text }),
  apart: v.optional(v.boolean()),
  spelling: v.optional(text),
});

export const personMatch = v.object({
  username: text,
  account: v.optional(v.object({ id, name: text, hasPassword: v.boolean() })),
  note: v.optional(v.string()),
  notePhrase: v.optional(phraseSchema),
});

/** Its maker chooses the salt, and by that can later ask whether the password still stands. */
export const salted = v.object({ id, salt: v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]{22}==$/)) });
export const newPassword = v.object({ ...salted.entries, password: typed });

export const importedUser = v.object({
  ...newPassword.entries,
  /** A new user's is random, and made by the caller. */
  id: v.pipe(id, v.regex(/^[\w-]{16,}$/, 'It must be a random id')),
  username: typed,
  role,
  profile,
  schoolId: v.optional(text),
  schoolLogin: v.optional(text),
  /** The id is that of an account with no password, which gets this one. */
  exists: v.boolean(),
});

export const imported = v.object({ added: number, completed: number });

export const { score, board, standing, plugin } = rows;

export const namedScore = v.object({
  ...score.entries,
  username: text,
  name: text,
  hasRecord: v.boolean(),
});

export const place = v.object({
  rank: number,
  name: text,
  score: number,
  at: number,
  checked: v.boolean(),
  refereed: v.optional(v.boolean()),
  own: v.boolean(),
  /** Given where the caller may watch the game. */
  scoreId: v.optional(id),
});

export const kept = v.object({
  game: text,
  part: v.picklist(['settings', 'progress']),
  value: v.unknown(),
});

/** How many milliseconds ago something was changed. A device's clock may be wrong, but not by its pace. */
export const age = v.pipe(number, v.minValue(0));

export const slot = v.object({ game: id, slot: v.pipe(anyText, v.maxLength(LIMITS.size)) });
export const round = v.object({ id, record });
export const roundHead = v.object({ ...slot.entries, key: id, version: id, at: number });
export const dailyTry = v.object({ game: id, date, roundId: id, finished: v.boolean() });

export const playerData = v.object({
  user: account,
  kept: v.array(kept),
  rounds: v.array(roundHead),
  dailyTries: v.array(dailyTry),
  pinned: v.array(id),
  /** Left out where the caller has them all. */
  scores: v.optional(v.array(v.object({ ...score.entries, hasRecord: v.boolean() }))),
});

export const schoolClass = v.object({
  id,
  name: text,
  /** The rest is for its teacher. */
  code: v.optional(text),
  pupils: v.optional(number),
  teacher: v.optional(text),
});

export const assignment = v.object({
  id,
  setId: id,
  /** The set's. */
  title: text,
  game: id,
  classId: id,
  className: text,
  /** The last day for it, wherever its reader is. */
  due: v.optional(date),
  /** A try since this time does it. */
  assignedAt: number,
});

/** As its teacher sees it. */
export const givenAssignment = v.object({
  ...assignment.entries,
  /** Whether the set is the caller's. An admin may give any class one of their own. */
  ownSet: v.boolean(),
  pupils: v.array(v.object({ id, name: text, doneAt: v.optional(number) })),
});

export const site = v.object({
  id: v.pipe(
    text,
    v.regex(/^[a-z0-9][a-z0-9-]*$/, 'It takes only lower-case letters, digits and hyphens'),
  ),
  origins: listOf(text, 50),
  /** Its leaderboards take only races of one. */
  refereedOnly: v.optional(v.boolean()),
});

export const period = v.picklist(['day', 'week', 'all']);

export const siteRow = v.object({ ...board.entries, id, name: text, score: number, at: number });

export const siteBoard = v.object({
  /** None until a score has been posted there. */
  board: v.optional(board),
  rows: v.array(
    v.object({ rank: number, name: text, score: number, refereed: v.optional(v.boolean()) }),
  ),
  refereedOnly: v.optional(v.boolean()),
  /** By `textId`. None where the game lacks the language that was asked for. */
  words: v.optional(v.record(v.string(), v.string())),
});

export const newRoom = v.object({
  game: id,
  options: v.optional(v.record(text, v.unknown()), {}),
  /** Asks for the room that waits for a stranger, with the game's usual options. */
  quick: v.optional(v.boolean(), false),
});

export const seatRequest = v.object({
  key: v.pipe(
    text,
    v.minLength(16),
    v.description('A guest’s secret, by which they get their seat back.'),
  ),
  /** A new guest's. */
  name: v.optional(typed),
  /** An account takes over the seat that this key had as a guest. */
  wasGuest: v.optional(v.boolean()),
});

/** Colyseus's, for `consumeSeatReservation`. */
export const reservation = v.object({
  room: v.object({ name: text, roomId: text, processId: text }),
  sessionId: text,
});

export const onlinePolicy = v.object({ guests: v.boolean() });
export const outcomes = v.object({ wins: number, draws: number, losses: number });

export const broughtOver = v.object({
  users: number,
  scores: number,
  sets: number,
  /** The accounts whose username was taken here. */
  renamed: v.array(v.object({ from: text, to: text })),
  /** The titles of the plugins that came. */
  plugins: v.array(text),
  /** Why each score, plugin or file that was left out was. */
  refused: v.array(v.string()),
  /** The same, to be translated. Left out where nothing was refused. */
  refusedPhrases: v.optional(v.array(phraseSchema)),
});

export type Account = Output<typeof account>;
export type ListedUser = Output<typeof listedUser>;
export type Session = Output<typeof session>;
export type SignUpPolicy = Output<typeof signUpPolicy>;
export type Salted = Output<typeof salted>;
export type NewPassword = Output<typeof newPassword>;
export type ImportedUser = Output<typeof importedUser>;
export type Imported = Output<typeof imported>;
export type NamedScore = Output<typeof namedScore>;
export type Place = Output<typeof place>;
export type SchoolClass = Output<typeof schoolClass>;
export type Assignment = Output<typeof assignment>;
export type GivenAssignment = Output<typeof givenAssignment>;
export type Site = Output<typeof site>;
export type Reservation = Output<typeof reservation>;
export type Outcomes = Output<typeof outcomes>;
export type Period = Output<typeof period>;
export type SiteRow = Output<typeof siteRow>;
export type BroughtOver = Output<typeof broughtOver>;
