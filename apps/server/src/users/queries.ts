import { wrongCredentials } from '#protocol';
import { ensure, phrase } from 'parlour/core';
import { inBatches } from '../database/batches.js';
import { lock } from '../database/lock.js';
import type { Db, Tables } from '../database/tables.js';
import { gone, Taken } from '../http/errors.js';

type User = Tables['users'];

export const userNamed = (db: Db, username: string): Promise<User | undefined> =>
  db.selectFrom('users').selectAll().where('key', '=', username.toLowerCase()).executeTakeFirst();

export const userWithId = (db: Db, id: string): Promise<User> =>
  db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => gone('user'));

export async function allUsernames(db: Db): Promise<string[]> {
  return (await db.selectFrom('users').select('key').execute()).map(({ key }) => key);
}

/** One who has no password cannot sign in, and so does not count. */
export const adminsOf = (db: Db): Promise<{ id: string }[]> =>
  db
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .where('password', 'is not', null)
    .execute();

/** Refuses to lose the last admin. It must run in the transaction that deletes or demotes the user. */
export async function keepAnAdmin(trx: Db, leaving: string): Promise<void> {
  await lock(trx, 'admins');
  ensure(
    (await adminsOf(trx)).some(({ id }) => id !== leaving),
    phrase('The last admin cannot be deleted or demoted. Make another admin first.'),
    'last-admin',
  );
}

/** With more than one user, it must run in a transaction. */
export function insertUsers(db: Db, users: User[]): Promise<void> {
  return inBatches(users, async (batch) => {
    const added = await db
      .insertInto('users')
      .values(batch)
      .onConflict((clash) => clash.doNothing())
      .returning('sealKey')
      .execute();
    const keys = new Set(added.map(({ sealKey }) => sealKey));
    const left = batch.find(({ sealKey }) => !keys.has(sealKey));
    if (left)
      throw new Taken(
        'username',
        phrase('The username {username} is taken.', { username: left.username }),
      );
  });
}

/** Refuses if the user's password is no longer the one that was checked, and keeps any reset waiting until this transaction ends. */
export async function holdPassword(trx: Db, { id, password }: User): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable('users')
    .set({ password })
    .where('id', '=', id)
    .where('password', '=', password)
    .executeTakeFirst();
  if (!numUpdatedRows) throw wrongCredentials(0);
}

/** Ends the user's sessions too. It must run in a transaction. */
export async function setPassword(trx: Db, id: string, hash: string): Promise<void> {
  await trx.updateTable('users').set({ password: hash }).where('id', '=', id).execute();
  await trx.deleteFrom('sessions').where('userId', '=', id).execute();
}
