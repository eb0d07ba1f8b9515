// A set as one game plays it, as text that can stand in a link.
import { BUILT_IN_PICTURE, builtInPicture, packText, unpackText, type SetGame } from '#protocol';
import {
  ensure,
  LIMITS,
  ParlourError,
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
]);

type Link = v.InferOutput<typeof linkSchema>;

/** The set must have no pictures or sounds of its own. */
export function packSet({ game, set, attributes }: SetGame): Promise<string> {
  const { id, title, lang, items } = set;
  const written = ({ text, picture }: SetValue): v.InferOutput<typeof value> =>
    picture ? [text, picture.replace(BUILT_IN_PICTURE, '$1')] : text;
  const fields = Object.keys(items[0].fields).map((name) => [
    name,
    items.map((item) => item.fields[name].map(written)),
  ]);
  const ids = items.map((item) => item.id);
  const link: Link = [
    FORMAT,
    { game, id, title, lang },
    attributes,
    ids,
    Object.fromEntries(fields),
  ];
  return packText(JSON.stringify(link));
}

function readLink([, { game, ...about }, attributes, ids, fields]: Link): SetGame {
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
  return { game, set, attributes };
}

/** Anyone can make a link, so its attributes must still be held to those that the game offers. */
export async function unpackSet(packed: string): Promise<SetGame> {
  const json = await unpackText(packed, 'set');
  ensure(
    !(Number(/^\[(\d+),/.exec(json)?.[1]) > FORMAT),
    'This link was made by a newer Parlour, so update this one first.',
    'bad-set',
  );
  try {
    return readLink(v.parse(linkSchema, JSON.parse(json)));
  } catch {
    throw new ParlourError('bad-set', 'This link does not hold a set.');
  }
}
