import { createRandom, ParlourError, randomSeed } from 'parlour/core';
import {
  checkPassword,
  checkProfile,
  checkRole,
  checkUsername,
  type NewUser,
} from '../accounts/fields.js';
import { asAdmin, requireAdmin } from '../accounts/session.js';
import { insertUser, makeUser } from '../accounts/users.js';
import { decodeText } from '../files/text.js';
import type { User } from '../rows.js';
import type { Progress, Store } from '../store.js';
import { csvFile, csvLines } from './cells.js';
import { readSheet, type SheetRow } from './sheet.js';

export interface ImportRow {
  row: number;
  /** An empty password is made on import. */
  user: Required<NewUser>;
  /** Why the row is bad. One bad row stops the import. */
  problem?: string;
  /** The username has an account already, which is left as it is. */
  exists: boolean;
}

export interface Imported {
  added: number;
  /** The passwords that were made. They are kept nowhere else. */
  made: { username: string; password: string }[];
  madeCsv: Blob;
}

/** Hashing is the slow part, and a browser does several at once off the page's thread. */
const HASHED_AT_ONCE = 4;

/** Without letters and digits that look alike on paper. */
const PASSWORD_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

function makePassword(): string {
  const { below } = createRandom(randomSeed());
  return Array.from({ length: 10 }, () => PASSWORD_LETTERS[below(PASSWORD_LETTERS.length)]).join(
    '',
  );
}

function problemOf({ username, password, role, profile }: Required<NewUser>): string | undefined {
  try {
    checkUsername(username);
    if (password) checkPassword(password);
    checkRole(role);
    checkProfile(profile);
  } catch (error) {
    return (error as Error).message;
  }
}

function userOf({
  username = '',
  password = '',
  role,
  name,
  surname,
  ...profile
}: SheetRow['cells']): Required<NewUser> {
  return {
    username,
    password,
    role: (role?.toLowerCase() || 'user') as User['role'],
    profile: { ...profile, name: [name, surname].filter(Boolean).join(' ') },
  };
}

export interface Preview {
  rows: ImportRow[];
  /** Columns that mean nothing here. */
  ignored: string[];
  /** The encoding that it was read in, if it is not Unicode and so may need another. */
  legacy?: string;
}

/** Reads and checks a CSV file of users, and changes nothing. */
export async function previewUsers(store: Store, file: Blob, encoding?: string): Promise<Preview> {
  await requireAdmin(store);
  const { text, legacy } = await decodeText(file, encoding);
  const sheet = readSheet(text);
  const taken = new Set(await store.db.users.orderBy('key').keys());
  const firstRows = new Map<string, number>();
  const rows = sheet.rows.map(({ row, cells, fault }): ImportRow => {
    const user = userOf(cells);
    const key = user.username.toLowerCase();
    const first = firstRows.get(key);
    if (!first) firstRows.set(key, row);
    const problem =
      fault ?? problemOf(user) ?? (first ? `The same username is in row ${first}.` : undefined);
    return { row, user, problem, exists: taken.has(key) };
  });
  return { rows, ignored: sheet.ignored, legacy };
}

/** Adds a preview's new users, all or nothing. */
export async function importUsers(
  store: Store,
  rows: ImportRow[],
  progress?: Progress,
  signal?: AbortSignal,
): Promise<Imported> {
  await requireAdmin(store);
  const bad = rows.find(({ problem }) => problem);
  if (bad)
    throw new ParlourError('bad-csv', `Nothing was imported. Row ${bad.row}: ${bad.problem}`);

  const made: Imported['made'] = [];
  const waiting = rows.flatMap(({ user, exists }) => {
    if (exists) return [];
    const password = user.password || makePassword();
    if (!user.password) made.push({ username: user.username, password });
    return { ...user, password };
  });
  const users: User[] = [];
  for (let at = 0; at < waiting.length; at += HASHED_AT_ONCE) {
    users.push(
      ...(await Promise.all(
        waiting.slice(at, at + HASHED_AT_ONCE).map((user) => makeUser(store, user)),
      )),
    );
    signal?.throwIfAborted();
    progress?.(users.length / waiting.length);
  }
  await asAdmin(store, async () => {
    for (const user of users) await insertUser(store.db, user);
  });
  const madeCsv = csvFile([
    csvLines([
      ['Username', 'Password'],
      ...made.map(({ username, password }) => [username, password]),
    ]),
  ]);
  return { added: users.length, made, madeCsv };
}
