import { nameKey, type PersonMatch, type Role } from '#protocol';
import { phrase, type Phrase } from 'parlour/core';
import type { Store } from '../store.js';
import type { ClassList } from './class-list.js';
import { findHeader, IDENTIFYING, type Meaning } from './columns.js';
import { personOf, problemOf, type Person } from './person.js';
import { spellerFor } from './spelling/spell-name.js';
import { readTable, type Column } from './table.js';

/** What an admin has changed in a preview. */
export interface ImportChoices {
  /** Which of a workbook's sheets. */
  sheet?: number;
  /** By their places. `null` leaves one out. */
  columns?: Record<number, Meaning | null>;
  /** Whether a row is imported, by its number. */
  included?: Record<number, boolean>;
  /** Rows that are someone other than the account that was found for them. */
  apart?: Record<number, boolean>;
  teacherRole?: Role;
}

/** A row that is bad or left out has no match. */
export interface ImportRow extends Partial<Omit<PersonMatch, 'note' | 'notePhrase'>> {
  row: number;
  /** Its cells, as the file has them. */
  text: string;
  person: Person;
  included: boolean;
  /** It looks like a total or a remark, and so starts as left out. */
  remark: boolean;
  /** What is worth knowing of its account. */
  note?: Phrase;
  /** Why it is bad. One bad row that is included stops the import. */
  problem?: Phrase;
}

export interface Preview {
  sheet: number;
  headerRow?: number;
  columns: Column[];
  /** Whether some column tells who a row is. Without one, there are no rows. */
  identified: boolean;
  rows: ImportRow[];
}

/** Whether importing a row changes anything. */
export const isDue = ({ username, account }: ImportRow): boolean =>
  !!username && !account?.hasPassword;

/** Gives the number of the first row that had a mark, unless this row is the first. */
function earlierRows(): (mark: string, row: number) => number | undefined {
  const firstRows = new Map<string, number>();
  return (mark, row) => {
    const first = firstRows.get(mark.toLowerCase());
    if (!first) firstRows.set(mark.toLowerCase(), row);
    return first;
  };
}

const REPEATS: Record<string, Phrase> = {
  username: phrase('The same username is in row {row}.'),
  id: phrase('The same id is in row {row}.'),
  person: phrase('The same person is in row {row}.'),
};

function markRepeats(rows: ImportRow[]): void {
  const earlier = earlierRows();
  for (const row of rows) {
    const { login, schoolId, profile } = row.person;
    const marks = {
      username: login,
      id: schoolId,
      person: !login && !schoolId && profile.email && `${profile.email} ${nameKey(profile.name)}`,
    };
    for (const [what, value] of Object.entries(marks)) {
      const first = value && earlier(`${what} ${value}`, row.row);
      if (first) row.problem ??= { ...REPEATS[what], values: { row: first } };
    }
  }
}

/** A namesake who has no account yet may be one person listed twice. */
function noteNamesakes(rows: ImportRow[]): void {
  const earlier = earlierRows();
  for (const row of rows) {
    const name = nameKey(row.person.profile.name);
    const first = name && earlier(name, row.row);
    if (first && !row.account) row.note ??= phrase('Row {row} has the same name.', { row: first });
  }
}

/** What importing a class list would do. It changes nothing. */
export async function previewUsers(
  store: Store,
  { grids }: ClassList,
  choices: ImportChoices = {},
  classId?: string,
): Promise<Preview> {
  const known = grids.map(({ lines }) => findHeader(lines)?.known ?? 0);
  const { sheet = known.indexOf(Math.max(...known)), teacherRole = 'user' } = choices;
  const { headerRow, columns, entries } = readTable(grids[sheet], choices.columns);
  const identified = columns.some(({ meaning }) => meaning && IDENTIFYING.includes(meaning));
  const rows = (identified ? entries : []).map((entry): ImportRow => {
    const { row, text, remark, fault } = entry;
    const person = personOf(entry, teacherRole);
    if (classId && person.role === 'admin') person.role = 'user';
    // A class's list often names its teacher, who is none of its pupils.
    const included = choices.included?.[row] ?? !(remark || (classId && person.teacher));
    const problem = included ? (fault ?? problemOf(person)) : undefined;
    return { row, text, person, included, remark, problem };
  });
  const chosen = rows.filter(({ included }) => included);
  markRepeats(chosen);
  const sound = chosen.filter(({ problem }) => !problem);
  const spell = spellerFor(
    grids[sheet],
    sound.map(({ person }) => person),
  );
  const people = sound.map(({ row, person }) => ({
    login: person.login,
    schoolId: person.schoolId,
    profile: { name: person.profile.name, email: person.profile.email },
    spelling: spell(person),
    apart: choices.apart?.[row],
  }));
  const matches = await store.users.match(people, { classId });
  matches.forEach(({ note, notePhrase, ...match }, at) =>
    Object.assign(sound[at], match, note && { note: notePhrase ?? { text: note } }),
  );
  noteNamesakes(chosen);
  return { sheet, headerRow, columns, identified, rows };
}
