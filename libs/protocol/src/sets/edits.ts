// A set is changed by small edits, so that two tabs each keep what the other wrote.
// An edit that is made twice in a row changes nothing more.
import { ensure, phrase } from 'parlour/core';
import * as v from 'valibot';
import { SET_LIMITS, SET_PARTS, type ItemSet } from './item-set.js';

const { id, name, line, lang, cell, column, item, gameSetup } = SET_PARTS;

export const setEditSchema = v.variant('kind', [
  v.object({ kind: v.literal('about'), title: v.optional(line), lang: v.optional(lang) }),
  v.object({ kind: v.literal('cell'), item: id, column: id, value: v.nullable(cell) }),
  /** With no `before`, or one that has gone, they go at the end. */
  v.object({ kind: v.literal('add-items'), items: v.array(item), before: v.optional(id) }),
  v.object({ kind: v.literal('remove-items'), ids: v.array(id) }),
  /** Adds a column, or renames it. */
  v.object({ kind: v.literal('column'), column, before: v.optional(id) }),
  v.object({ kind: v.literal('remove-column'), id }),
  v.object({ kind: v.literal('game'), game: name, setup: gameSetup }),
]);

export type SetEdit = v.InferOutput<typeof setEditSchema>;

function inserted<Part extends { id: string }>(
  all: Part[],
  added: Part[],
  before?: string,
): Part[] {
  const known = new Set(all.map((part) => part.id));
  const fresh = added.filter((part) => !known.has(part.id) && known.add(part.id));
  const at = all.findIndex((part) => part.id === before);
  return at < 0 ? [...all, ...fresh] : [...all.slice(0, at), ...fresh, ...all.slice(at)];
}

function without<Value>(cells: Record<string, Value>, key: string): Record<string, Value> {
  const { [key]: dropped, ...rest } = cells;
  return rest;
}

export function applyEdit(set: ItemSet, edit: SetEdit): ItemSet {
  const { items, columns } = set;
  switch (edit.kind) {
    case 'about':
      return { ...set, title: edit.title ?? set.title, lang: edit.lang ?? set.lang };
    case 'cell': {
      const at = items.findIndex((row) => row.id === edit.item);
      if (at < 0 || !columns.some((other) => other.id === edit.column)) return set;
      const others = without(items[at].cells, edit.column);
      const cells = edit.value ? { ...others, [edit.column]: edit.value } : others;
      return { ...set, items: items.with(at, { id: edit.item, cells }) };
    }
    case 'add-items':
      return { ...set, items: inserted(items, edit.items, edit.before) };
    case 'remove-items': {
      const gone = new Set(edit.ids);
      return { ...set, items: items.filter((row) => !gone.has(row.id)) };
    }
    case 'column': {
      const renamed = columns.map((old) => (old.id === edit.column.id ? edit.column : old));
      return { ...set, columns: inserted(renamed, [edit.column], edit.before) };
    }
    case 'remove-column':
      return {
        ...set,
        columns: columns.filter((other) => other.id !== edit.id),
        items: items.map((row) => ({ id: row.id, cells: without(row.cells, edit.id) })),
      };
    case 'game':
      return { ...set, games: { ...set.games, [edit.game]: edit.setup } };
  }
}

/** Gives the changed set. Throws, with the code `too-large`, if that is past a limit. */
export function applyEdits(set: ItemSet, edits: SetEdit[]): ItemSet {
  const changed = edits.reduce(applyEdit, set);
  const { items, columns } = changed;
  ensure(
    items.length <= SET_LIMITS.items,
    phrase(
      'A set can have at most {most, plural, one {# item} other {# items}}, and this would make {count, number}.',
      { most: SET_LIMITS.items, count: items.length },
    ),
    'too-large',
  );
  ensure(
    columns.length <= SET_LIMITS.columns,
    phrase(
      'A set can have at most {most, plural, one {# column} other {# columns}}, and this would make {count, number}.',
      { most: SET_LIMITS.columns, count: columns.length },
    ),
    'too-large',
  );
  return changed;
}
