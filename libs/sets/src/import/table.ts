// What a grid holds for a set: perhaps a title and headings, and then items.
import type { SetColumn } from '#protocol';
import type { Grid, Line } from '#sheets';
import { ensure, LIMITS, phrase, type Phrase } from 'parlour/core';
import { mediaKindOf } from './file-kinds.js';
import { languageOf, startsWithHeadings } from './headings.js';

export interface Table {
  title: string;
  lang: string;
  hasHeadings: boolean;
  columns: Pick<SetColumn, 'name' | 'kind' | 'means'>[];
  rows: string[][];
  /** What was left out or cannot be trusted, in words. */
  notes: Phrase[];
}

const MOST_LINES_ABOVE = 5;

const filled = ({ cells }: Line): string[] => cells.filter(Boolean);

/** A fence, or the rule under a table's headings, as text from a chat has them. */
const isMarkdown = (line: Line): boolean =>
  filled(line).every((cell) => /^(```\w*|:?-{3,}:?)$/.test(cell));

/** How many lines stand above the table. Without headings, only a first line of one cell is taken for a title. */
function linesAbove(lines: Line[]): number {
  const isWide = (line: Line): boolean => filled(line).length > 1;
  if (lines.filter(isWide).length * 2 < lines.length) return 0;
  const headings = lines
    .slice(0, MOST_LINES_ABOVE + 1)
    .findIndex((line, at) => isWide(line) && startsWithHeadings(lines.slice(at)));
  const width = headings < 0 ? 0 : filled(lines[headings]).length;
  if (width && lines.slice(0, headings).every((line) => filled(line).length < width))
    return headings;
  return !isWide(lines[0]) && lines.length > 2 && lines[1].row > lines[0].row + 1 ? 1 : 0;
}

/** Throws for a text or a list that is past a limit. */
export function checkLimits(lines: Line[]): void {
  const long = lines.find(({ cells }) => cells.some(({ length }) => length > LIMITS.text));
  ensure(
    !long,
    phrase('Row {row} has a text of over {most, plural, one {# character} other {# characters}}.', {
      row: long?.row ?? 0,
      most: LIMITS.text,
    }),
    'too-large',
  );
  ensure(
    lines.length <= LIMITS.items,
    phrase(
      'A set can have at most {most, plural, one {# item} other {# items}}, and this has {count, number}.',
      { most: LIMITS.items, count: lines.length },
    ),
    'too-large',
  );
}

/** A column of files' names waits for those files. */
function kindOf(cells: string[]): SetColumn['kind'] {
  const kinds = cells.filter(Boolean).map(mediaKindOf);
  return kinds.length && kinds.every((kind) => kind === kinds[0]) ? (kinds[0] ?? 'text') : 'text';
}

/** The columns that hold anything. One that only numbers the rows goes last, so that no game takes it first. */
function usedPlaces(lines: Line[]): number[] {
  const width = Math.max(...lines.map(({ cells }) => cells.length));
  const places = [...Array(width).keys()].filter((at) => lines.some(({ cells }) => cells[at]));
  const [first, ...others] = places;
  const counts = lines.every(
    ({ cells }, at) => /^(\d+)\.?$/.exec(cells[first])?.[1] === `${at + 1}`,
  );
  return counts && others.length > 1 ? [...others, first] : places;
}

/** The one that is being learnt: the last that is not the teacher's own. */
function languageIn(headings: string[], own: string): string {
  const named = headings.flatMap((heading) => languageOf(heading) ?? []);
  return named.findLast((tag) => tag !== own.split('-')[0]) ?? named[0] ?? '';
}

/** `hasHeadings` is what the teacher says of the first row, in place of a guess. `own` is the teacher's language. */
export function readTable(grid: Grid, hasHeadings?: boolean, own = navigator.language): Table {
  const all = grid.lines.filter((line) => !isMarkdown(line));
  ensure(all.length, phrase('It is empty.'), 'bad-file');
  const above = all.slice(0, linesAbove(all));
  const lines = all.slice(above.length);
  const headings = (hasHeadings ?? startsWithHeadings(lines)) ? lines[0].cells : undefined;
  const body = lines.filter(({ cells }) => String(cells) !== String(headings));
  checkLimits(body);
  const places = usedPlaces(body.length ? body : lines);
  const names = places.map((at) => (headings?.[at] ?? '').slice(0, LIMITS.text));
  const rows = body.map(({ cells }) => places.map((at) => cells[at] ?? ''));
  const [title = '', ...remarks] = above.map((line) => filled(line).join(' '));
  return {
    title: title.slice(0, LIMITS.text),
    lang: languageIn(names, own),
    hasHeadings: !!headings,
    columns: names.map((name, at) => ({ name, kind: kindOf(rows.map((row) => row[at])) })),
    rows,
    notes: [
      ...remarks.map((text) =>
        phrase('Left out, above the table: “{text}”.', { text: text.slice(0, 80) }),
      ),
      ...body.flatMap(({ row, faults = {} }) =>
        Object.values(faults).map((fault) =>
          phrase('Row {row}: {problem}', { row, problem: fault }),
        ),
      ),
    ],
  };
}
