// A set as one game plays it, as text that can stand in a link.
import {
  BUILT_IN_PICTURE,
  builtInPicture,
  packText,
  SET_PARTS,
  unpackText,
  valuesIn,
  type SetGame,
} from '#protocol';
import {
  ensure,
  LIMITS,
  ParlourError,
  phrase,
  readOptions,
  setOption,
  type GameSet,
  type SetValue,
} from 'parlour/core';
import * as v from 'valibot';

const FORMAT = 1;

/** Words, or a description and a built-in picture's icon. */
const value = v.union([v.string(), v.tuple([v.string(), v.string()])]);

/** It goes field by field, since like beside like deflates best. */
const linkSchema = v.tuple([
  v.literal(FORMAT),
  v.object({ game: v.string(), id: v.string(), title: v.string(), lang: v.optional(v.string()) }),
  v.record(v.string(), v.string()),
  v.pipe(v.array(v.string()), v.maxLength(LIMITS.items)),
  v.pipe(v.record(v.string(), v.array(v.array(value))), v.maxEntries(50)),
  /** The values' own languages, laid out like the values. An earlier release passes over them. */
  v.optional(v.record(v.string(), v.array(v.array(SET_PARTS.lang)))),
]);

type Link = v.InferOutput<typeof linkSchema>;

/** The set must have no pictures or sounds of its own. */
export function packSet({ game, set, attributes }: SetGame): Promise<string> {
  const { id, title, lang, items } = set;
  const written = ({ text, picture }: SetValue): v.InferOutput<typeof value> =>
    picture ? [text, picture.replace(BUILT_IN_PICTURE, '$1')] : text;
  const byField = <Written>(write: (value: SetValue) => Written): Record<string, Written[][]> =>
    Object.fromEntries(
      Object.keys(items[0].fields).map((name) => [
        name,
        items.map((item) => item.fields[name].map(write)),
      ]),
    );
  const ids = items.map((item) => item.id);
  const link = [FORMAT, { game, id, title, lang }, attributes, ids, byField(written)];
  if (valuesIn(set).some((value) => value.lang)) link.push(byField((value) => value.lang ?? ''));
  return packText(JSON.stringify(link));
}

function readLink([, { game, ...about }, attributes, ids, fields, langs]: Link): SetGame {
  const read = (given: v.InferOutput<typeof value>): SetValue =>
    typeof given === 'string'
      ? { text: given }
      : { text: given[0], picture: builtInPicture(given[1]) };
  const items = ids.map((id, at) => ({
    id,
    fields: Object.fromEntries(
      Object.entries(fields).map(([name, all]) => [name, all[at].map(read)]),
    ),
  }));
  const { set } = readOptions<{ set: GameSet }>({ set: setOption }, { set: { ...about, items } });
  for (const [at, item] of langs ? set.items.entries() : [])
    for (const [name, values] of Object.entries<SetValue[]>(item.fields))
      for (const [place, value] of values.entries()) {
        const lang = langs![name][at][place];
        if (lang) value.lang = lang;
      }
  return { game, set, attributes };
}

/** Anyone can make a link, so its attributes must still be held to those that the game offers. */
export async function unpackSet(packed: string): Promise<SetGame> {
  const json = await unpackText(packed, 'set');
  ensure(
    !(Number(/^\[(\d+),/.exec(json)?.[1]) > FORMAT),
    phrase('This link was made by a newer Parlour, so update this one first.'),
    'bad-set',
  );
  try {
    return readLink(v.parse(linkSchema, JSON.parse(json)));
  } catch {
    throw new ParlourError('bad-set', phrase('This link does not hold a set.'));
  }
}
