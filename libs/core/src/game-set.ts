// A teacher's set, as a game gets it in its option `set`.
import { ensure } from './error.js';
import { LIMITS } from './limits.js';
import type { Option } from './options.js';

/** Words, a picture or a sound. Those two are names for the element's `asset()`, and `text` describes them. */
export interface SetValue {
  text: string;
  picture?: string;
  sound?: string;
  /** The language of its text, where that is not the set's. */
  lang?: string;
}

/** One row of a set. */
export interface SetItem<Field extends string = string> {
  id: string;
  /** The values of each field that the game's `content` declares. */
  fields: Record<Field, SetValue[]>;
}

/** A teacher's set, with its columns mapped to a game's fields. */
export interface GameSet<Field extends string = string> {
  id: string;
  title: string;
  /** The language of its words, as a tag such as `es`. */
  lang?: string;
  items: SetItem<Field>[];
  /** It is only what the player missed, so it is neither ranked nor reported. */
  practice?: boolean;
}

function readText(given: unknown, what: string): string {
  ensure(
    typeof given === 'string' && given.length <= LIMITS.text,
    `${what} must be text of at most ${LIMITS.text} characters.`,
  );
  return given;
}

function readValue(
  { text = '', picture, sound, lang }: Partial<SetValue>,
  where: string,
): SetValue {
  ensure(
    [picture, sound].every((file) => !file || /^([\w-]+\/)*[\w-]+\.\w+$/.test(file)),
    `${where} must name one of the game’s files.`,
  );
  return {
    text: readText(text, where),
    ...(picture ? { picture } : sound && { sound }),
    ...(typeof lang === 'string' && { lang: lang.slice(0, LIMITS.text) }),
  };
}

function readItem({ id, fields }: Partial<SetItem>, where: string): SetItem {
  const read = Object.entries({ ...fields }).map(([name, values]) => [
    name,
    [values].flat().map((value) => readValue({ ...value }, `${where}: "${name}"`)),
  ]);
  return { id: readText(id, `${where}: "id"`), fields: Object.fromEntries(read) };
}

function readGameSet(given: unknown): GameSet {
  const { id, title, lang, items, practice } = {
    ...(typeof given === 'string' ? JSON.parse(given) : given),
  } as GameSet;
  ensure(/^[\w-]{1,40}$/.test(id ?? ''), '"id" must be up to 40 letters and digits.');
  ensure(
    Array.isArray(items) && items.length && items.length <= LIMITS.items,
    `"items" must be a list of 1 to ${LIMITS.items}.`,
  );
  return {
    id: String(id),
    title: readText(title, '"title"'),
    ...(lang && { lang: readText(lang, '"lang"') }),
    items: Array.from(items, (item, at) => readItem({ ...item }, `item ${at + 1}`)),
    ...(practice && { practice: true }),
  };
}

/** The option through which a game takes a set. It must be named `set`. */
export const setOption: Option = {
  kind: 'data',
  label: 'A teacher’s set',
  default: null,
  advanced: true,
  holdsSet: true,
  parse: readGameSet,
};
