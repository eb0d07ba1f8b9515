// Who a static portal's accounts are on a server.
import { GUEST, UsernameMaker, type Row, type User } from '#protocol';
import type { Tables } from '../database/tables.js';
import { hashOf } from '../hashes.js';
import { userRow } from '../users/rows.js';

export interface Holdings {
  users: User[];
  scores: Pick<Row<'scores'>, 'id' | 'userId' | 'at'>[];
  saved: Row<'saved'>[];
}

export interface Accounts {
  /** The id here of each id in the backup that is brought over. */
  ids: Map<string, string>;
  added: Tables['users'][];
  renamed: { from: string; to: string }[];
}

/** What guests played gets an account that nobody can enter, so that it is not lost. */
const GUEST_ACCOUNT = {
  id: GUEST,
  username: 'guest',
  profile: {},
  role: 'user',
  defaultPassword: true,
} as User;

/** Every device has a guest, and those of the first release have the same two default ids. */
const isShared = (id: string): boolean => id === GUEST || id.startsWith('default-');

/**
 * With `restores`, every account comes with its role. Otherwise all are users, since anyone can be an
 * admin of their own laptop, and default accounts that hold nothing stay behind.
 */
export function planAccounts(
  { users, scores, saved }: Holdings,
  here: { id: string; key: string }[],
  restores: boolean,
): Accounts {
  const plan: Accounts = { ids: new Map(), added: [], renamed: [] };
  const [known, taken] = [new Set(here.map(({ id }) => id)), new Set(here.map(({ key }) => key))];
  const maker = new UsernameMaker([...taken, ...users.map(({ key }) => key)]);
  // Scores are kept for good, so a player's first one marks them in every later backup too.
  const marks = new Map(
    [...saved, ...scores.toSorted((a, b) => b.at - a.at)].map((row) => [row.userId, row.id]),
  );

  for (const user of [...users, GUEST_ACCOUNT]) {
    const { username, profile, password, defaultPassword } = user;
    if (defaultPassword && !marks.has(user.id) && (!restores || user.id === GUEST)) continue;
    const id = isShared(user.id)
      ? hashOf(`${user.id} ${marks.get(user.id) ?? password?.salt}`)
      : user.id;
    plan.ids.set(user.id, id);
    if (known.has(id)) continue;
    const name = taken.has(username.toLowerCase()) ? maker.make(username) : username;
    taken.add(name.toLowerCase());
    if (name !== username) plan.renamed.push({ from: username, to: name });
    plan.added.push({
      ...userRow({ username: name, role: restores ? user.role : 'user', profile }),
      id,
      password: password && !defaultPassword ? JSON.stringify(password) : null,
      schoolId: user.schoolId ?? null,
      schoolLogin: user.schoolLogin ?? null,
      createdAt: user.createdAt || Date.now(),
    });
  }
  return plan;
}
