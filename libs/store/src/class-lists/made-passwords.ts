// A made password is stored as a hash like any other. Its text waits in this tab's session storage
// until it has been noted, so that Back or a reload leaves no account that nobody can enter.
import { makeCode, makeSalt, type NewPassword } from '#protocol';
import type { Batch, Store } from '../store.js';
import { held, hold, type MadePassword } from './held-passwords.js';

const LENGTH = 10;

/** With a salt of our choosing, by which the store can tell later whether it was kept and still stands. */
export const newPassword = (id: string, given = ''): NewPassword => ({
  id,
  password: given || makeCode(LENGTH),
  salt: makeSalt(),
});

/** Gives each of these users a made password, all or nothing. */
export async function renewPasswords(
  store: Store,
  users: { id: string; username: string; name: string }[],
  batch?: Batch,
): Promise<void> {
  const passwords = users.map(({ id }) => newPassword(id));
  hold(users.map(({ username, name }, at) => ({ username, name, ...passwords[at] })));
  await store.users.setPasswords(passwords, batch);
}

/** The passwords that were made in this tab and still work, until they are forgotten. */
export async function madePasswords(store: Store): Promise<MadePassword[]> {
  const entries = held();
  const inUse = new Set(
    await store.users.saltsInUse(entries.map(({ id, salt }) => ({ id, salt }))),
  );
  return entries.flatMap(({ id, salt, ...made }) => (inUse.has(salt) ? made : []));
}
