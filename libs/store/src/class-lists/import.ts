import { checkRole, type Imported, type ImportedUser } from '#protocol';
import { ParlourError, phrase, randomSeed } from 'parlour/core';
import type { Batch, Store } from '../store.js';
import { hold } from './held-passwords.js';
import { newPassword } from './made-passwords.js';
import { isDue, type ImportRow } from './preview.js';

function userOf({ username = '', account, person }: ImportRow): ImportedUser {
  const { login, schoolId, role, profile, password } = person;
  return {
    ...newPassword(account?.id ?? randomSeed(), password),
    username,
    role: checkRole(role),
    profile,
    exists: !!account,
    ...(schoolId && { schoolId }),
    ...(login && login.toLowerCase() !== username.toLowerCase() && { schoolLogin: login }),
  };
}

/** Does what a preview shows, all or nothing. `madePasswords` then lists what its people have yet to be told. */
export async function importUsers(
  store: Store,
  rows: ImportRow[],
  batch?: Batch,
): Promise<Imported> {
  const bad = rows.find(({ problem }) => problem);
  if (bad)
    throw new ParlourError(
      'bad-csv',
      phrase('Nothing was imported. Row {row}: {cause}', { row: bad.row, cause: bad.problem! }),
    );

  const due = rows.filter(isDue);
  const users = due.map(userOf);
  hold(
    users.flatMap(({ id, salt, username, password, schoolId }, at) => {
      const { login, profile, password: given } = due[at].person;
      if (given && login.toLowerCase() === username.toLowerCase()) return [];
      return {
        id,
        salt,
        username,
        name: profile.name,
        ...(schoolId && { schoolId }),
        password: given ? '' : password,
      };
    }),
  );
  const known = rows.flatMap(({ account }) => (account?.hasPassword ? account.id : []));
  return store.users.addAll(users, known, batch);
}
