import {
  matchPeople,
  profileColumns,
  type Imported,
  type ImportedUser,
  type ListedPerson,
  type NewPassword,
  type PersonMatch,
  type Salted,
  type User,
} from '#protocol';
import { ensure, phrase } from 'parlour/core';
import type { Batch } from '../../store.js';
import { asAdmin, requireAdmin } from '../accounts/session.js';
import { forgetFailures } from '../accounts/sign-in.js';
import { insertUser, passwordColumns, userRow } from '../accounts/users.js';
import type { Database } from '../database.js';
import type { Local } from '../local.js';
import { allUsers } from './user-list.js';

/** Hashing is slow, and a browser does several at once off the page's thread. */
const AT_ONCE = 4;

type Hashed = Awaited<ReturnType<typeof passwordColumns>>;

async function hashAll(
  local: Local,
  users: NewPassword[],
  { progress, signal }: Batch,
): Promise<Hashed[]> {
  await requireAdmin(local);
  const hashed: Hashed[] = [];
  for (let at = 0; at < users.length; at += AT_ONCE) {
    const some = users.slice(at, at + AT_ONCE);
    hashed.push(
      ...(await Promise.all(
        some.map(({ password, salt }) => passwordColumns(local, password, salt)),
      )),
    );
    signal?.throwIfAborted();
    progress?.(hashed.length / users.length);
  }
  return hashed;
}

export async function matchUsers(local: Local, people: ListedPerson[]): Promise<PersonMatch[]> {
  const users = await allUsers(local);
  return matchPeople(
    people,
    users,
    users.map(({ username }) => username),
  );
}

/** Gives an account its first password, and the details that it lacks. Its role stays. */
async function complete(db: Database, listed: User): Promise<void> {
  const user = await db.users.get(listed.id);
  ensure(
    user && !user.password,
    phrase('Nothing was imported, since the account {username} has just changed.', {
      username: listed.username,
    }),
    'gone',
  );
  const own = Object.fromEntries(Object.entries(user.profile).filter(([, text]) => text));
  await db.users.put({
    ...listed,
    ...user,
    ...profileColumns(user.username, { ...listed.profile, ...own }),
    password: listed.password,
  });
  await forgetFailures(db, user.key);
}

export async function addUsers(
  local: Local,
  users: ImportedUser[],
  _known: string[],
  batch: Batch = {},
): Promise<Imported> {
  const rows = users.map(({ id, schoolId, schoolLogin, ...details }) => ({
    ...userRow(details),
    id,
    ...(schoolId && { schoolId }),
    ...(schoolLogin && { schoolLogin }),
  }));
  const hashed = await hashAll(local, users, batch);
  await asAdmin(local, [], async () => {
    for (const [at, row] of rows.entries())
      await (users[at].exists ? complete : insertUser)(local.db, { ...row, ...hashed[at] });
  });
  const completed = users.filter(({ exists }) => exists).length;
  return { added: users.length - completed, completed };
}

export async function setPasswords(
  local: Local,
  users: NewPassword[],
  batch: Batch = {},
): Promise<void> {
  const { db } = local;
  const hashed = await hashAll(local, users, batch);
  await asAdmin(local, [], async () => {
    for (const [at, { id }] of users.entries()) {
      const user = await db.users.get(id);
      if (!user) continue;
      await db.users.update(id, hashed[at]);
      await forgetFailures(db, user.key);
    }
  });
}

export async function saltsInUse(local: Local, salted: Salted[]): Promise<string[]> {
  await requireAdmin(local);
  const users = await local.db.users.bulkGet(salted.map(({ id }) => id));
  return salted.flatMap(({ salt }, at) => (users[at]?.password?.salt === salt ? salt : []));
}
