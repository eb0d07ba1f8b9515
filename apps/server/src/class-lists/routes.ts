// An admin imports people and makes passwords for anyone, and a teacher for their own pupils.
import { matchPeople, type ImportedUser, type Part } from '#protocol';
import type { FastifyRequest } from 'fastify';
import { ensure, phrase } from 'parlour/core';
import { hashAll, hasSalt } from '../accounts/passwords.js';
import { joinClass, pupilsIn, pupilsOf, type UserIds } from '../classes/queries.js';
import { inBatches } from '../database/batches.js';
import type { Db, Tables } from '../database/tables.js';
import type { Handlers } from '../http/handlers.js';
import type { Services } from '../services.js';
import { allUsernames, insertUsers, setPassword } from '../users/queries.js';
import { profileOf, profileRow, userRow } from '../users/rows.js';

type User = Tables['users'];

interface Asked<Name extends 'matches' | 'imports' | 'passwords'> {
  user: User;
  request: FastifyRequest;
  params: { classId?: string };
  body: Part<`POST /users/${Name}`, 'body'>;
}

/** The users whom a caller may find and change, by id. `among` is all for an admin. */
async function usersAmong(db: Db, among?: UserIds): Promise<Map<string, User>> {
  const users = await db
    .selectFrom('users')
    .selectAll()
    .$if(!!among, (query) => query.where('id', 'in', among!).where('role', '=', 'user'))
    .execute();
  return new Map(users.map((user) => [user.id, user]));
}

const knownTo = (db: Db, { id, role }: User): Promise<Map<string, User>> =>
  usersAmong(db, role === 'admin' ? undefined : pupilsOf(db, id));

function requireAll(users: Map<string, User>, ids: string[]): void {
  ensure(
    ids.every((id) => users.has(id)),
    phrase(
      'Nothing was changed, since one of these is not your pupil, or no longer has an account.',
    ),
    'forbidden',
  );
}

const rowOf = ({ id, schoolId, schoolLogin, ...details }: ImportedUser): User => ({
  ...userRow(details),
  id,
  schoolId: schoolId ?? null,
  schoolLogin: schoolLogin ?? null,
});

/** Gives an account its first password, and the details that it lacks. Its role stays. */
async function complete(trx: Db, user: User, listed: User): Promise<void> {
  const own = Object.fromEntries(Object.entries(profileOf(user)).filter(([, text]) => text));
  const { numUpdatedRows } = await trx
    .updateTable('users')
    .set({
      ...profileRow(user.username, { ...profileOf(listed), ...own }),
      password: listed.password,
      schoolId: user.schoolId ?? listed.schoolId,
      schoolLogin: user.schoolLogin ?? listed.schoolLogin,
    })
    .where('id', '=', user.id)
    .where('password', 'is', null)
    .executeTakeFirst();
  ensure(
    numUpdatedRows,
    phrase('Nothing was imported, since the account {username} has just changed.', {
      username: user.username,
    }),
    'conflict',
  );
}

export function classListRoutes({ db }: Services): Handlers<'classLists'> {
  async function match({
    user,
    body,
  }: Asked<'matches'>): Promise<Part<'POST /users/matches', 'answer'>> {
    const known = [...(await knownTo(db, user)).values()].map((other) => ({
      ...other,
      profile: profileOf(other),
      hasPassword: !!other.password,
      schoolId: other.schoolId ?? undefined,
      schoolLogin: other.schoolLogin ?? undefined,
    }));
    return matchPeople(body.people, known, await allUsernames(db));
  }

  async function importUsers({
    user,
    request,
    params: { classId },
    body: { users, known },
  }: Asked<'imports'>): Promise<Part<'POST /users/imports', 'answer'>> {
    ensure(
      user.role === 'admin' || users.every(({ role }) => role === 'user'),
      phrase('Only an admin can make a teacher or an admin.'),
      'forbidden',
    );
    const rows = users.map(rowOf);
    const existing = [...known, ...users.flatMap(({ id, exists }) => (exists ? id : []))];
    requireAll(await knownTo(db, user), existing);
    for (const [at, hash] of (await hashAll(users, request.socket)).entries())
      rows[at].password = hash;
    const added = rows.filter((_, at) => !users[at].exists);
    const completed = rows.filter((_, at) => users[at].exists);
    await db.transaction().execute(async (trx) => {
      // Hashing takes long enough for a pupil to have left.
      const reachable = await knownTo(trx, user);
      requireAll(reachable, existing);
      await insertUsers(trx, added);
      for (const row of completed) await complete(trx, reachable.get(row.id)!, row);
      if (classId) await joinClass(trx, classId, [...known, ...rows.map(({ id }) => id)]);
    });
    return { added: added.length, completed: completed.length };
  }

  async function setPasswords({
    request,
    params: { classId },
    body: { users },
  }: Asked<'passwords'>): Promise<void> {
    const requireReach = async (on: Db): Promise<void> =>
      requireAll(
        await usersAmong(on, classId ? pupilsIn(on, classId) : undefined),
        users.map(({ id }) => id),
      );
    await requireReach(db);
    const hashes = await hashAll(users, request.socket);
    await db.transaction().execute(async (trx) => {
      await requireReach(trx);
      for (const [at, { id }] of users.entries()) await setPassword(trx, id, hashes[at]);
    });
  }

  return {
    'POST /users/matches': match,
    'POST /users/imports': importUsers,
    'POST /users/passwords': setPasswords,
    'POST /classes/:classId/matches': match,
    'POST /classes/:classId/imports': importUsers,
    'POST /classes/:classId/passwords': setPasswords,

    async 'POST /users/password-checks'({ body: { users } }) {
      const standing: string[] = [];
      await inBatches(users, async (batch) => {
        const ids = batch.map(({ id }) => id);
        const stored = await db
          .selectFrom('users')
          .select(['id', 'password'])
          .where('id', 'in', ids)
          .execute();
        const hashes = new Map(stored.map(({ id, password }) => [id, password]));
        for (const { id, salt } of batch) if (hasSalt(hashes.get(id), salt)) standing.push(salt);
      });
      return standing;
    },
  };
}
