// What stands between a set's rows and a game.
import { mappingOf, unfit, valuesOf, type ItemSet, type SetColumn, type SetRow } from '#protocol';
import type { Content, ContentField, SetValue } from 'parlour/core';

export interface Problem {
  /** The id of the column at fault. */
  column: string;
  text: string;
  /** The game leaves the row out. Otherwise it only plays less well. */
  leavesOut?: boolean;
}

const NOUNS = { text: 'Words', picture: 'Picture', sound: 'Sound' };

/** What a column is called: its heading, or else its kind and number. */
export function nameOfColumn({ columns }: ItemSet, column: SetColumn): string {
  const alike = columns.filter(({ kind }) => kind === column.kind);
  const number = alike.length > 1 ? ` ${alike.findIndex(({ id }) => id === column.id) + 1}` : '';
  return column.name.trim() || NOUNS[column.kind] + number;
}

/** Scripts without spaces break anywhere. */
const longestWordIn = (text: string): number =>
  Math.max(
    ...text
      .replace(/\p{M}/gu, '')
      .split(/[\s\u00ad\p{Pd}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u)
      .map(({ length }) => length),
  );

function leftOutFor(
  set: ItemSet,
  row: SetRow,
  field: ContentField,
  columns: SetColumn[],
): Problem | undefined {
  const cause = unfit(field, valuesOf(row, columns));
  if (!cause) return;
  const column = columns.find((one) => !valuesOf(row, [one]).length) ?? columns[0];
  const text = {
    empty: column.kind === 'text' ? `${nameOfColumn(set, column)} is empty` : `No ${column.kind}`,
    'no-letters': 'No letters to spell',
    'too-many-letters': `Over ${field.spelled} letters to spell`,
  }[cause];
  return { column: column.id, text, leavesOut: true };
}

function warningFor(
  { longestWord }: ContentField,
  { kind }: SetColumn,
  { text }: SetValue,
): string | undefined {
  if (kind !== 'text') return text ? undefined : `Describe the ${kind}`;
  if (longestWord && text.length > longestWord && longestWordIn(text) > longestWord)
    return 'A word is too long for a phone';
}

/** Each row's problems in this game, the gravest first, by the row's id. An empty row has none. */
export function problemsOf(set: ItemSet, game: string, content: Content): Map<string, Problem[]> {
  const problems = new Map<string, Problem[]>();
  const note = ({ id }: SetRow, problem: Problem): void => {
    const known = problems.get(id) ?? [];
    problems.set(id, problem.leavesOut ? [problem, ...known] : [...known, problem]);
  };
  for (const [name, columns] of Object.entries(mappingOf(set, game, content))) {
    const field = content.fields[name];
    const firstRows = new Map<string, number>();
    for (const [at, row] of columns.length ? set.items.entries() : []) {
      if (!Object.keys(row.cells).length) continue;
      const leftOut = leftOutFor(set, row, field, columns);
      if (leftOut) note(row, leftOut);
      for (const column of columns)
        for (const value of valuesOf(row, [column])) {
          const key = value.picture ?? value.sound ?? value.text.toLowerCase();
          const first = firstRows.get(key) ?? firstRows.set(key, at).get(key)!;
          if (field.unique && first < at)
            note(row, { column: column.id, text: `Same as row ${first + 1}` });
          const text = warningFor(field, column, value);
          if (text) note(row, { column: column.id, text });
        }
    }
  }
  return problems;
}
