// The edits that put rows of text into a set.
import {
  newPartId,
  newSetId,
  type ItemSet,
  type SetColumn,
  type SetEdit,
  type SetRow,
} from '#protocol';
import type { SetValue, ValueKind } from 'parlour/core';
import { languageOf, meaningOf } from './headings.js';
import type { Table } from './table.js';

export const newColumn = (kind: ValueKind, name = ''): SetColumn => ({
  id: newPartId(),
  name,
  kind,
});

/** A language that was chosen for it stays, until its heading names another. */
export function renamed(column: SetColumn, name: string): SetColumn {
  const { id, kind } = column;
  const named = languageOf(name);
  const lang = named === languageOf(column.name) ? (column.lang ?? named) : named;
  const means = (name === column.name && column.means) || meaningOf(name);
  return { id, name, kind, ...(lang !== undefined && { lang }), ...(means && { means }) };
}

export function emptySet(): ItemSet {
  const columns = [newColumn('text'), newColumn('text')];
  return { id: newSetId(), title: '', lang: '', columns, items: [], games: {} };
}

export const isBlank = ({ cells }: SetRow): boolean => !Object.keys(cells).length;

function rowOf(values: (SetValue | undefined)[], columns: SetColumn[]): SetRow {
  const cells = values.flatMap((value, at) => (value ? [[columns[at].id, value]] : []));
  return { id: newPartId(), cells: Object.fromEntries(cells) };
}

const textValue = (text: string): SetValue | undefined => (text ? { text } : undefined);

/** Adds a table below the set's rows. Its columns go to the set's of the same name, else to the next of their kind. */
export function appendTable(set: ItemSet, table: Table): SetEdit[] {
  const free = new Set(set.columns);
  const take = (suits: (column: SetColumn) => boolean): SetColumn | undefined => {
    const found = [...free].find(suits);
    free.delete(found!);
    return found;
  };
  const named = table.columns.map(({ name, kind }) =>
    take((own) => !!name && own.kind === kind && own.name.toLowerCase() === name.toLowerCase()),
  );
  const columns = table.columns.map(({ name, kind, means }, at) => {
    const column = named[at] ?? take((own) => own.kind === kind) ?? newColumn(kind);
    return { ...renamed(column, column.name || name), ...(means && !column.name && { means }) };
  });
  const kept = set.items.findLastIndex((row) => !isBlank(row)) + 1;
  const unused = kept || columns.length < 2 ? [] : [...free].filter(({ name }) => !name);
  return [
    { kind: 'about', title: set.title || table.title, lang: set.lang || table.lang },
    ...columns.map((column): SetEdit => ({ kind: 'column', column })),
    ...unused.map(({ id }): SetEdit => ({ kind: 'remove-column', id })),
    { kind: 'remove-items', ids: set.items.slice(kept).map(({ id }) => id) },
    { kind: 'add-items', items: table.rows.map((row) => rowOf(row.map(textValue), columns)) },
  ];
}

/** A value as a column can hold it. Words that land on a picture or a sound describe it. */
function fitted(
  value: SetValue | undefined,
  { kind }: SetColumn,
  old?: SetValue,
): SetValue | undefined {
  if (!value || kind === 'text') return textValue(value?.text ?? '');
  return value[kind] ? value : { ...old, text: value.text };
}

/** Writes over the cells from a place on, as a spreadsheet does, with new rows and columns where it runs over. */
export function overwrite(
  set: ItemSet,
  values: (SetValue | undefined)[][],
  { row: top, column: left }: { row: number; column: number },
): SetEdit[] {
  const width = Math.max(...values.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, at) => {
    const kind = (['picture', 'sound'] as const).find((kind) =>
      values.some((row) => row[at]?.[kind]),
    );
    return set.columns[left + at] ?? newColumn(kind ?? 'text');
  });
  const existing = set.items.slice(top, top + values.length);
  const added = values.slice(existing.length).map((row) =>
    rowOf(
      columns.map((column, at) => fitted(row[at], column)),
      columns,
    ),
  );
  return [
    ...columns
      .slice(set.columns.length - left)
      .map((column): SetEdit => ({ kind: 'column', column })),
    ...existing.flatMap(({ id, cells }, down) =>
      columns.map((column, at): SetEdit => {
        const value = fitted(values[down][at], column, cells[column.id]) ?? null;
        return { kind: 'cell', item: id, column: column.id, value };
      }),
    ),
    { kind: 'add-items', items: added },
  ];
}

/** Pasted lines as values. An empty line between them stays, so that a column lands beside its rows. */
export function valuesOfLines(
  lines: { row: number; cells: string[] }[],
): (SetValue | undefined)[][] {
  const byRow = new Map(lines.map(({ row, cells }) => [row, cells.map(textValue)]));
  const length = lines.at(-1)?.row ?? 0;
  return Array.from({ length }, (_, at) => byRow.get(at + 1) ?? []);
}
