// From a set's columns to a game's fields. The studio, the server and every export go by this.
import {
  attributeName,
  type Content,
  type ContentField,
  type GameSet,
  type SetValue,
} from 'parlour/core';
import { titleOf, type ItemSet, type SetColumn, type SetRow } from './item-set.js';

/** A set as one game plays it. */
export interface SetGame {
  game: string;
  set: GameSet;
  /** The options that its teacher chose. */
  attributes: Record<string, string>;
}

/** The columns that fill each of a game's fields. */
export type Mapping = Record<string, SetColumn[]>;

const isNamedFor = (column: SetColumn, name: string, { label }: ContentField): boolean =>
  [column.name, column.means ?? ''].some((heading) =>
    [name, label].some((word) => heading.toLowerCase().startsWith(word.toLowerCase())),
  );

/**
 * A field gets the columns that were chosen for it; else those named like it, and then the next that
 * suit it. `content` must not be translated, or a teacher and a pupil could get different columns.
 */
export function mappingOf(set: ItemSet, game: string, content: Content): Mapping {
  const chosen = Object.hasOwn(set.games, game) ? set.games[game].fields : {};
  const fields = Object.entries(content.fields);
  const mapping: Mapping = {};
  for (const [name, { takes, most = 1 }] of fields) {
    const columns = (Object.hasOwn(chosen, name) ? chosen[name] : []).flatMap(
      (id) => set.columns.find((column) => column.id === id && takes.includes(column.kind)) ?? [],
    );
    mapping[name] = columns.slice(0, most);
  }
  // An empty choice stands, but one whose columns have gone is guessed again.
  const open = fields.filter(([name]) => !mapping[name].length && chosen[name]?.length !== 0);
  const isFilled = ({ id }: SetColumn): boolean => set.items.some(({ cells }) => cells[id]);
  const filled = set.columns.filter(isFilled);

  function guess(
    from: SetColumn[],
    wanted: (field: ContentField) => number,
    suits: typeof isNamedFor = () => true,
  ): void {
    for (const [name, field] of open) {
      const used = Object.values(mapping).flat();
      const free = from.filter(
        (column) =>
          !used.includes(column) && field.takes.includes(column.kind) && suits(column, name, field),
      );
      mapping[name].push(...free.slice(0, Math.max(0, wanted(field) - mapping[name].length)));
    }
  }
  guess(filled, ({ most = 1 }) => most, isNamedFor);
  // What is spelled is in the language that is being learnt.
  guess(
    filled,
    ({ spelled }) => (spelled ? 1 : 0),
    ({ lang }) => lang === set.lang,
  );
  guess(filled, ({ least = 1 }) => least);
  guess(set.columns, ({ least = 1 }) => least);
  // A spare column makes a fair hint, but no list of wrong answers.
  guess(filled, ({ least = 1, most = 1 }) => (least || most === 1 ? most : 0));
  return mapping;
}

/** What a row has in these columns. A description whose picture or sound is missing is no value. */
export function valuesOf({ cells }: SetRow, columns: SetColumn[]): SetValue[] {
  return columns.flatMap(({ id, kind }): SetValue | [] => {
    const text = cells[id]?.text.trim() ?? '';
    if (kind === 'text') return text ? { text } : [];
    return cells[id]?.[kind] ? { text, [kind]: cells[id][kind] } : [];
  });
}

/** Why a game cannot have an item with these values in this field. */
export function unfit(
  { least = 1, spelled }: ContentField,
  values: SetValue[],
): 'empty' | 'no-letters' | 'too-many-letters' | undefined {
  if (values.length < least) return 'empty';
  if (!spelled) return;
  const counts = values.map(({ text }) => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0);
  if (counts.includes(0)) return 'no-letters';
  if (counts.some((count) => count > spelled)) return 'too-many-letters';
}

/** Leaves out the items that the game cannot have, and the columns that it does not use. */
export function setForGame(set: ItemSet, game: string, content: Content): SetGame {
  const mapping = Object.entries(mappingOf(set, game, content));
  const spoken = (row: SetRow, column: SetColumn): SetValue[] => {
    const { lang } = column;
    const own = lang && lang !== set.lang ? { lang } : {};
    return valuesOf(row, [column]).map((value) => ({ ...value, ...own }));
  };
  const items = set.items.flatMap((row) => {
    const fields = mapping.map(
      ([name, columns]) => [name, columns.flatMap((column) => spoken(row, column))] as const,
    );
    const fits =
      fields.some(([, values]) => values.length) &&
      !fields.some(([name, values]) => unfit(content.fields[name], values));
    return fits ? { id: row.id, fields: Object.fromEntries(fields) } : [];
  });
  const offered = (content.options ?? []).map(attributeName);
  const chosen = Object.entries(set.games[game]?.attributes ?? {});
  return {
    game,
    set: { id: set.id, title: titleOf(set), ...(set.lang && { lang: set.lang }), items },
    attributes: Object.fromEntries(chosen.filter(([name]) => offered.includes(name))),
  };
}

export const isPlayable = ({ set }: SetGame, { least = 1 }: Content): boolean =>
  set.items.length >= least;

/** What the game's element is given. */
export const attributesOf = ({ set, attributes }: SetGame): Record<string, string> => ({
  ...attributes,
  set: JSON.stringify(set),
});

export const valuesIn = ({ items }: GameSet): SetValue[] =>
  items.flatMap(({ fields }) => Object.values(fields).flat());
