import { applyEdit, type ItemSet, type SetEdit, type SetRow } from '#protocol';

/** Puts rows back, each run of them before the row that followed it. */
function restoring({ items }: ItemSet, ids: string[]): SetEdit[] {
  const gone = new Set(ids);
  const edits: SetEdit[] = [];
  let run: SetRow[] = [];
  for (const row of [...items, undefined]) {
    if (row && gone.has(row.id)) run.push(row);
    else if (run.length) {
      edits.push({ kind: 'add-items', items: run, before: row?.id });
      run = [];
    }
  }
  return edits;
}

function undoOf(set: ItemSet, edit: SetEdit): SetEdit[] {
  const { items, columns, title, lang } = set;
  switch (edit.kind) {
    case 'about':
      return [
        {
          kind: 'about',
          ...(edit.title !== undefined && { title }),
          ...(edit.lang !== undefined && { lang }),
        },
      ];
    case 'cell': {
      const row = items.find(({ id }) => id === edit.item);
      return [{ ...edit, value: row?.cells[edit.column] ?? null }];
    }
    case 'add-items':
      return [{ kind: 'remove-items', ids: edit.items.map(({ id }) => id) }];
    case 'remove-items':
      return restoring(set, edit.ids);
    case 'column': {
      const column = columns.find(({ id }) => id === edit.column.id);
      return [column ? { kind: 'column', column } : { kind: 'remove-column', id: edit.column.id }];
    }
    case 'remove-column': {
      const at = columns.findIndex(({ id }) => id === edit.id);
      if (at < 0) return [];
      return [
        { kind: 'column', column: columns[at], before: columns[at + 1]?.id },
        ...items.flatMap(({ id, cells: { [edit.id]: value } }): SetEdit | [] =>
          value ? { kind: 'cell', item: id, column: edit.id, value } : [],
        ),
      ];
    }
    case 'game':
      return [{ ...edit, setup: set.games[edit.game] ?? { fields: {}, attributes: {} } }];
  }
}

/** The edits that take these back, and touch nothing else. */
export function undoEdits(before: ItemSet, edits: SetEdit[]): SetEdit[] {
  const undoing: SetEdit[][] = [];
  edits.reduce((set, edit) => (undoing.push(undoOf(set, edit)), applyEdit(set, edit)), before);
  return undoing.reverse().flat();
}
