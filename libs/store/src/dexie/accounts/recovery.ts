// The way back in for an admin who forgot the password: publish a code from this device on the site.
import { ParlourError, phrase, randomSeed } from 'parlour/core';
import { atomically, recall, remember } from '../database.js';
import type { Local } from '../local.js';
import { SESSION } from '../tables.js';
import { startSession } from './sign-in.js';
import { passwordColumns } from './users.js';

/** The same until it is used. */
export function recoveryCode({ db }: Local): Promise<string> {
  return atomically(db, ['device'], async () => {
    const code = (await recall(db, 'recoveryCode')) ?? randomSeed();
    await remember(db, 'recoveryCode', code);
    return code;
  });
}

/** `published` is the text of the file that the site's owner put up. */
export async function recover(
  local: Local,
  published: string,
  username: string,
  password: string,
): Promise<void> {
  const { db } = local;
  const columns = await passwordColumns(local, password);
  await atomically(db, SESSION, async () => {
    const code = await recall(db, 'recoveryCode');
    if (!code || !published.includes(code))
      throw new ParlourError('forbidden', phrase('The file does not hold this device’s code.'));
    const user = await db.users.get({ key: username.toLowerCase() });
    if (user?.role !== 'admin') {
      const admins = (await db.users.where({ role: 'admin' }).toArray()).map(
        (admin) => admin.username,
      );
      throw new ParlourError(
        'username',
        phrase('That is not an admin. The admins are: {admins}.', { admins }),
      );
    }
    await db.users.update(user.id, columns);
    await remember(db, 'recoveryCode', undefined);
    await startSession(local, user);
  });
}
