// What stands between a set's rows and a game.
import { mappingOf, unfit, valuesOf, type ItemSet, type SetColumn, type SetRow } from '#protocol';
import type { Content, ContentField, SetValue, Translate } from 'parlour/core';
import { untranslated } from './english.js';

export interface Problem {
  /** The id of the column at fault. */
  column: string;
  /** A whole sentence. */
  text: string;
  /** The game leaves the row out. Otherwise it only plays less well. */
  leavesOut?: boolean;
}

/** What a column is called: its heading, or else its kind and number. */
export function nameOfColumn({ columns }: ItemSet, column: SetColumn, t = untranslated): string {
  const { id, name, kind } = column;
  if (name.trim()) return name.trim();
  const alike = columns.filter((other) => other.kind === kind);
  if (alike.length < 2)
    return t(
      kind === 'text' ? 'Words@@column' : kind === 'picture' ? 'Picture@@column' : 'Sound@@column',
    );
  return t(
    kind === 'text'
      ? 'Words {number}@@column'
      : kind === 'picture'
        ? 'Picture {number}@@column'
        : 'Sound {number}@@column',
    { number: alike.findIndex((other) => other.id === id) + 1 },
  );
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
  t: Translate,
): Problem | undefined {
  const cause = unfit(field, valuesOf(row, columns));
  if (!cause) return;
  const column = columns.find((one) => !valuesOf(row, [one]).length) ?? columns[0];
  const text = {
    empty:
      column.kind === 'text'
        ? t('{column} is empty.', { column: nameOfColumn(set, column, t) })
        : t(column.kind === 'picture' ? 'No picture.' : 'No sound.'),
    'no-letters': t('No letters to spell.'),
    'too-many-letters': t('Over {most, plural, one {# letter} other {# letters}} to spell.', {
      most: field.spelled ?? 0,
    }),
  }[cause];
  return { column: column.id, text, leavesOut: true };
}

function warningFor(
  { longestWord }: ContentField,
  { kind }: SetColumn,
  { text }: SetValue,
  t: Translate,
): string | undefined {
  if (kind !== 'text')
    return text
      ? undefined
      : t(kind === 'picture' ? 'Describe the picture.' : 'Describe the sound.');
  if (longestWord && text.length > longestWord && longestWordIn(text) > longestWord)
    return t('A word is too long for a phone.');
}

/** Each row's problems in this game, the gravest first, by the row's id. An empty row has none. */
export function problemsOf(
  set: ItemSet,
  game: string,
  content: Content,
  t = untranslated,
): Map<string, Problem[]> {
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
      const leftOut = leftOutFor(set, row, field, columns, t);
      if (leftOut) note(row, leftOut);
      for (const column of columns)
        for (const value of valuesOf(row, [column])) {
          const key = value.picture ?? value.sound ?? value.text.toLowerCase();
          const first = firstRows.get(key) ?? firstRows.set(key, at).get(key)!;
          if (field.unique && first < at)
            note(row, { column: column.id, text: t('Same as row {row}.', { row: first + 1 }) });
          const text = warningFor(field, column, value, t);
          if (text) note(row, { column: column.id, text });
        }
    }
  }
  return problems;
}
