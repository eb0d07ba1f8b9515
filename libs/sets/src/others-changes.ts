// An undo, and the edits that a closed tab left, are made later than they were thought of.
// What another tab has written in between must stay.
import type { ItemSet, SetEdit, SetRow } from '#protocol';
import type { SetValue } from 'parlour/core';

const keyOf = (item: string, column: string, value?: SetValue | null): string =>
  JSON.stringify([item, column, value?.text, value?.picture, value?.sound]);

const keysOf = ({ id, cells }: SetRow): string[] =>
  Object.entries(cells).map(([column, value]) => keyOf(id, column, value));

/** These edits, which were meant for the set as it was `then`, without any that would undo a change made since. */
export function sparingOthers(edits: SetEdit[], then: ItemSet, now: ItemSet): SetEdit[] {
  // Some of the edits may have been made already, so what they write is nobody else's either.
  const own = new Set([
    ...then.items.flatMap(keysOf),
    ...edits.flatMap((edit) => {
      if (edit.kind === 'cell') return keyOf(edit.item, edit.column, edit.value);
      return edit.kind === 'add-items' ? edit.items.flatMap(keysOf) : [];
    }),
  ]);
  const rows = new Map(now.items.map((row) => [row.id, row]));
  const isOthers = (item: string, column: string): boolean => {
    const value = rows.get(item)?.cells[column];
    return !!value && !own.has(keyOf(item, column, value));
  };
  const titles = [then.title, ...edits.map((edit) => edit.kind === 'about' && edit.title)];

  return edits.flatMap((edit): SetEdit | [] => {
    switch (edit.kind) {
      case 'about':
        return titles.includes(now.title) ? edit : { ...edit, title: undefined };
      case 'cell':
        return isOthers(edit.item, edit.column) ? [] : edit;
      case 'remove-column':
        return now.items.some(({ id }) => isOthers(id, edit.id)) ? [] : edit;
      case 'remove-items':
        return {
          ...edit,
          ids: edit.ids.filter((id) => !now.columns.some((column) => isOthers(id, column.id))),
        };
      default:
        return edit;
    }
  });
}

/** As much of a set as `sparingOthers` needs for these edits. */
export function partTouched(set: ItemSet, edits: SetEdit[]): ItemSet {
  if (edits.some(({ kind }) => kind === 'remove-column')) return set;
  const ids = new Set(
    edits.flatMap((edit) =>
      edit.kind === 'cell' ? edit.item : edit.kind === 'remove-items' ? edit.ids : [],
    ),
  );
  return { ...set, items: set.items.filter(({ id }) => ids.has(id)) };
}
