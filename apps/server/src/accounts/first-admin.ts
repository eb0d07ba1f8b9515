import { ensure, phrase } from 'parlour/core';
import { readFact, writeFact } from '../database/facts.js';
import { lock } from '../database/lock.js';
import type { Db, Tables } from '../database/tables.js';
import { hashOf, makeToken } from '../hashes.js';
import { adminsOf, insertUsers, setPassword, userNamed } from '../users/queries.js';
import { userRow } from '../users/rows.js';
import { hashPassword } from './passwords.js';

const TOKEN_FACT = 'set-up ';

export const needsAdmin = async (db: Db): Promise<boolean> => !(await adminsOf(db)).length;

/** Makes `admin`, or gives a restored one a password. Gives nothing if there is an admin already. */
export async function makeFirstAdmin(
  db: Db,
  password: string,
): Promise<Tables['users'] | undefined> {
  const hash = await hashPassword(password);
  return db.transaction().execute(async (trx) => {
    await lock(trx, 'admins');
    if (!(await needsAdmin(trx))) return undefined;
    await trx.deleteFrom('facts').where('name', 'like', `${TOKEN_FACT}%`).execute();
    if (!(await userNamed(trx, 'admin'))) await insertUsers(trx, [userRow({ username: 'admin' })]);
    const { id } = (await userNamed(trx, 'admin'))!;
    await trx.updateTable('users').set({ role: 'admin' }).where('id', '=', id).execute();
    await setPassword(trx, id, hash);
    return userNamed(trx, 'admin');
  });
}

/** For a link that makes the first admin. Each process makes its own, and the first that is used ends all. */
export async function makeSetUpToken(db: Db): Promise<string> {
  const token = makeToken();
  await writeFact(db, TOKEN_FACT + hashOf(token), 'open');
  return token;
}

export async function useSetUpToken(
  db: Db,
  token: string,
  password: string,
): Promise<Tables['users']> {
  const admin =
    (await readFact(db, TOKEN_FACT + hashOf(token))) && (await makeFirstAdmin(db, password));
  ensure(
    admin,
    phrase('This link has been used, or is not one that the server printed.'),
    'forbidden',
  );
  return admin;
}
