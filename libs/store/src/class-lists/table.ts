// Tells a grid's header, people and remarks apart.
import type { Grid, Line } from '#sheets';
import { phrase, type Phrase } from 'parlour/core';
import { findHeader, meaningsOf, type Meaning } from './columns.js';

export interface Column {
  /** Empty where it has none. */
  header: string;
  /** Its first text. */
  sample: string;
  /** None leaves it out. */
  meaning?: Meaning;
}

export interface Entry {
  row: number;
  fields: Partial<Record<Meaning, string>>;
  /** Its cells, for showing a row that is no person. */
  text: string;
  /** Why its cells cannot be trusted. */
  fault?: Phrase;
  /** It looks like a total or a remark. */
  remark: boolean;
}

export interface Table {
  headerRow?: number;
  columns: Column[];
  entries: Entry[];
}

const TOTAL =
  /^((grand |sub ?)?totals?|sum|count|summe|(ins)?gesamt|anzahl|effectif|итого|всего|[ву]сього|разом|(genel )?toplam|المجموع|ال[إا]جمالي|कुल( योग)?|[合总小]?[計计]|共计?)/iu;
const AFTER_TOTAL = /^(\s+(of\s+)?(students|pupils|users|rows))?[\s:\d.,%]*[人名]?$/i;

const isNumber = (cell: string): boolean => /^[\d\s.,%=-]+$/.test(cell);

/** A full-width colon or digit counts as any other. */
const filledCells = ({ cells }: Line): string[] =>
  cells.filter(Boolean).map((cell) => cell.normalize('NFKC'));

function isTotal(line: Line): boolean {
  const [first, ...others] = filledCells(line);
  return (
    TOTAL.test(first) &&
    AFTER_TOTAL.test(first.replace(TOTAL, '')) &&
    others.every((cell) => isNumber(cell) || /^\d+( [\p{L}\p{M}]+|[人名])$/u.test(cell))
  );
}

/** A name has no digits or colon, and a username has no spaces. `#N/A` is an error and no comment. */
function isNote(line: Line): boolean {
  const [first, ...others] = filledCells(line);
  return (
    others.every(isNumber) &&
    (/^(#(?![A-Z/]{3})|[*※]|\/\/|[-=_`]{3}|(End|END) (of|OF) )|:/.test(first) ||
      (/\d/.test(first) && /\s/.test(first)))
  );
}

function remarksIn(body: Line[]): Set<Line> {
  const notes = body.filter(isNote);
  // Where most rows are like "Pupil 7", those are the names.
  return new Set([...body.filter(isTotal), ...(notes.length * 2 > body.length ? [] : notes)]);
}

/** In a CSV file, a separator in a text that has no quotes moves every later cell along. */
function shiftedIn(header: Line, people: Line[], columns: Column[]): (line: Line) => boolean {
  const named = columns.findLastIndex(({ header: text, meaning }) => text || meaning) + 1;
  const hasUnnamed = ({ cells }: Line): boolean => cells.slice(named).some(Boolean);
  const isLong = ({ cells }: Line): boolean => cells.length > header.cells.length;
  const isUsual = (test: (line: Line) => boolean): boolean =>
    people.length > 1 && people.every(test);
  const [unnamedColumn, padded] = [isUsual(hasUnnamed), isUsual(isLong)];
  const password = columns.findIndex(({ meaning }) => meaning === 'password');
  return (line) => {
    if (!isLong(line)) return hasUnnamed(line) && !unnamedColumn;
    if (line.cells.length <= named) return false;
    // Some exports end every row with a separator. There a password counts if it could not be a name.
    return hasUnnamed(line) || !padded || /^[\p{L} .'-]+$/u.test(line.cells[password] ?? '');
  };
}

/** How a date is spelt depends on the device that shows it. */
const faultsOf = ({ faults, dates = [] }: Line): Record<number, Phrase> => ({
  ...Object.fromEntries(
    dates.map((place) => [place, phrase('A cell holds a date, where a text is needed.')]),
  ),
  ...faults,
});

/** Each half of a name may have its reading. One in Latin letters beside one in kana only repeats it. */
function withReading(before = '', cell = ''): string {
  const repeats = /[a-z]/i.test(before) !== /[a-z]/i.test(cell) || before.includes(cell);
  return before && repeats ? before : `${before} ${cell}`.trim();
}

/** `chosen` is what an admin takes columns for, by their places, with `null` to leave one out. */
export function readTable(grid: Grid, chosen: Record<number, Meaning | null> = {}): Table {
  const header = findHeader(grid.lines)?.line;
  const headers = header?.cells ?? [];
  const repeatsHeader = ({ cells }: Line): boolean =>
    !!header && headers.every((text, place) => text === (cells[place] ?? ''));
  const body = grid.lines.filter((line) => line.row > (header?.row ?? 0) && !repeatsHeader(line));
  const width = [headers, ...body.map(({ cells }) => cells)].reduce(
    (most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  );
  const guessed = meaningsOf(headers);
  const columns = Array.from({ length: width }, (_, place): Column => {
    const sample = body.find(({ cells }) => cells[place])?.cells[place] ?? '';
    const meaning = place in chosen ? (chosen[place] ?? undefined) : guessed[place];
    return { header: headers[place] ?? '', sample, meaning };
  });

  const isCsv = grid.name === undefined;
  const remarks = remarksIn(body);
  const people = body.filter((line) => !remarks.has(line));
  const isShifted = header && isCsv ? shiftedIn(header, people, columns) : () => false;
  const entries = body.map((line): Entry => {
    const { row, cells } = line;
    const fields: Entry['fields'] = {};
    // Of two columns that mean the same, such as Phone and Mobile, the first that is filled counts.
    for (const [place, { meaning }] of columns.entries())
      if (meaning === 'reading') fields.reading = withReading(fields.reading, cells[place]);
      else if (meaning) fields[meaning] ||= cells[place] ?? '';
    const [, fault] =
      Object.entries(faultsOf(line)).find(([place]) => isCsv || columns[Number(place)]?.meaning) ??
      [];
    return {
      row,
      fields,
      text: cells.filter(Boolean).join(', '),
      fault: fault ?? (isShifted(line) ? phrase('It has more cells than the header.') : undefined),
      remark: remarks.has(line),
    };
  });
  return { headerRow: header?.row, columns, entries };
}
