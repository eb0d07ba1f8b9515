import type { SignUpPolicy } from '#protocol';
import { ensure, ParlourError, phrase } from 'parlour/core';
import { classWithCode, joinClass } from '../classes/queries.js';
import { readFact, writeFact } from '../database/facts.js';
import type { Tables } from '../database/tables.js';
import type { Handlers } from '../http/handlers.js';
import type { Services } from '../services.js';
import { holdPassword, insertUsers, setPassword, userNamed } from '../users/queries.js';
import { profileOf, profileRow, userRow } from '../users/rows.js';
import { needsAdmin, useSetUpToken } from './first-admin.js';
import { hashPassword, isOutdated, passwordMatches, rehash } from './passwords.js';
import { endSession, startSession } from './sessions.js';

type User = Tables['users'];

/** A new password has had no wrong tries, so a reset ends an account's wait. */
const triesKey = (username: string, user?: User): string =>
  `${username.toLowerCase()} ${user?.password}`;

export function accountRoutes(services: Services): Handlers<'accounts'> {
  const { db, tries } = services;

  const signUpPolicy = async (): Promise<SignUpPolicy> =>
    ((await readFact(db, 'sign-up')) as SignUpPolicy | undefined) ?? 'code';

  /** The user as they are once a static portal's hash has given way to ours. */
  async function upgraded(user: User, password: string): Promise<User> {
    if (!isOutdated(user.password!)) return user;
    await db
      .updateTable('users')
      .set({ password: await rehash(password) })
      .where('id', '=', user.id)
      .where('password', '=', user.password)
      .execute();
    // Another sign-in may have done it first, or an admin may have set another password.
    const now = await userNamed(db, user.username);
    return now && (await passwordMatches(password, now.password)) ? now : user;
  }

  return {
    async 'POST /sessions'({ body: { username, password }, reply }) {
      const found = await userNamed(db, username);
      const user = await tries.judge(triesKey(username, found), async () =>
        (await passwordMatches(password, found?.password)) ? found : undefined,
      );
      return startSession(services, reply, await upgraded(user, password));
    },

    'DELETE /sessions/current': ({ reply }) => endSession(services, reply),

    'GET /sign-up-policy': async () => ({
      policy: await signUpPolicy(),
      needsAdmin: await needsAdmin(db),
    }),

    'PUT /sign-up-policy': ({ body }) => writeFact(db, 'sign-up', body.policy),

    async 'POST /sign-ups'({ body: { classCode = '', password, ...details }, reply }) {
      const policy = await signUpPolicy();
      ensure(policy !== 'closed', phrase('Sign-up is closed. Ask for an account.'), 'forbidden');
      ensure(classCode.trim() || policy === 'open', phrase('A class code is needed.'), 'classCode');
      const classId = classCode.trim() && (await classWithCode(db, classCode));
      const user = { ...userRow(details), password: await hashPassword(password) };
      await db.transaction().execute(async (trx) => {
        await insertUsers(trx, [user]);
        if (classId) await joinClass(trx, classId, [user.id]);
      });
      return startSession(services, reply, user);
    },

    'POST /first-admin': async ({ body: { token, password }, reply }) =>
      startSession(services, reply, await useSetUpToken(db, token, password)),

    async 'PUT /me/profile'({ user, body }) {
      const columns = profileRow(user.username, { ...profileOf(user), ...body });
      await db.updateTable('users').set(columns).where('id', '=', user.id).execute();
    },

    async 'PUT /me/password'({ user, body, reply }) {
      await tries
        .judge(triesKey(user.username, user), () => passwordMatches(body.current, user.password))
        .catch((error: ParlourError) => {
          if (error.code !== 'wrong-credentials') throw error;
          throw new ParlourError('current', phrase('The current password is wrong.'));
        });
      const password = await hashPassword(body.password);
      await db.transaction().execute(async (trx) => {
        await holdPassword(trx, user);
        await setPassword(trx, user.id, password);
      });
      return startSession(services, reply, { ...user, password });
    },
  };
}
