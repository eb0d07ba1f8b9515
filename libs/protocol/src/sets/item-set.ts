// A teacher's set as it is kept: a table that knows no game.
import { inEnglish, LIMITS, phrase, type Phrase, type SetValue } from 'parlour/core';
import * as v from 'valibot';
import { makeCode } from '../accounts/codes.js';
import { isMediaName } from './media.js';

export const SET_LIMITS = {
  items: LIMITS.items,
  columns: 12,
  /** All of a set's own pictures and sounds. */
  bytes: 50_000_000,
  /** A picture or a sound as it is given, before it is shrunk. */
  fileBytes: 25_000_000,
  soundSeconds: 30,
} as const;

/** One line of text that any database and any XML can hold. */
const line = v.pipe(
  v.string(),
  v.maxLength(LIMITS.text, `A text can have at most ${LIMITS.text} characters.`),
  v.regex(/^[^\p{Cc}\p{Cs}\uFFFE\uFFFF]*$/u, 'A text cannot hold control characters.'),
);
const setId = v.pipe(v.string(), v.regex(/^[a-z\d]{1,20}$/));
/** Of a row or a column. It is a key, and too short to be one that every object has. */
const id = v.pipe(v.string(), v.regex(/^[a-z\d]{1,10}$/));
const name = v.pipe(v.string(), v.regex(/^[a-z][\w-]{0,63}$/));
const media = v.pipe(v.string(), v.check(isMediaName, 'This is no name of a picture or a sound.'));
const lang = v.pipe(
  v.string(),
  v.regex(/^([a-z]{2,8}(-[a-z\d]{1,8}){0,4})?$/i, 'A language must be a tag such as "es".'),
);

const cell = v.object({ text: line, picture: v.optional(media), sound: v.optional(media) });
const column = v.object({
  id,
  name: line,
  kind: v.picklist(['text', 'picture', 'sound']),
  /** The language of its words, as its heading names it or as it was chosen. Without one, the set's. */
  lang: v.optional(lang),
  /** What a heading in another language is in English, such as `hint`, for a game's field to find it. */
  means: v.optional(name),
});
/** Its cells are by their columns' ids. An empty one is left out. */
const item = v.object({ id, cells: v.record(id, cell) });

const gameSetup = v.object({
  /** The columns that were chosen for each of the game's fields. Any other field's are guessed. */
  fields: v.record(name, v.pipe(v.array(id), v.maxLength(SET_LIMITS.columns))),
  /** The game's options, as attributes. */
  attributes: v.record(name, line),
});

export const SET_PARTS = { setId, id, name, line, lang, cell, column, item, gameSetup };

const distinct = (parts: { id: string }[]): boolean =>
  new Set(parts.map((part) => part.id)).size === parts.length;

export const itemSetSchema = v.pipe(
  v.object({
    id: setId,
    title: line,
    /** Empty where it was not given. */
    lang,
    columns: v.pipe(
      v.array(column),
      v.maxLength(SET_LIMITS.columns, `A set can have at most ${SET_LIMITS.columns} columns.`),
    ),
    items: v.pipe(v.array(item), v.maxLength(LIMITS.items, 'A set can have at most 1,000 items.')),
    /** By a game's id. */
    games: v.record(name, gameSetup),
  }),
  v.check(
    ({ columns, items }) => distinct(columns) && distinct(items),
    'Two rows or two columns have the same id.',
  ),
);

export type ItemSet = v.InferOutput<typeof itemSetSchema>;
export type SetColumn = v.InferOutput<typeof column>;
export type SetRow = v.InferOutput<typeof item>;
export type GameSetup = v.InferOutput<typeof gameSetup>;

/** On a server a set's id is all that its link needs, so it cannot be guessed. */
export const newSetId = (): string => makeCode(12);

/** For a row or a column. Two tabs make them without asking each other. */
export const newPartId = (): string => makeCode(8);

const UNTITLED = phrase('Untitled set');

/** Its title, or what stands for none. A game's set and an assignment have that in English, which `t` translates too. */
export function titleOf(
  { title }: { title: string },
  t: (text: Phrase) => string = inEnglish,
): string {
  const own = title.trim();
  return own && own !== UNTITLED.text ? own : t(UNTITLED);
}

/** The pictures and sounds among these values, each once. */
export const mediaIn = (values: SetValue[]): string[] => [
  ...new Set(values.flatMap(({ picture, sound }) => picture ?? sound ?? [])),
];

export const mediaOfSet = ({ items }: ItemSet): string[] =>
  mediaIn(items.flatMap(({ cells }) => Object.values(cells)));
