import { ERASABLE_COOKIE, USER_HEADER, type Session } from '#protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Db, Tables } from '../database/tables.js';
import { hashOf, makeToken } from '../hashes.js';
import type { Services } from '../services.js';
import { holdPassword } from '../users/queries.js';
import { accountOf } from '../users/rows.js';

type User = Tables['users'];

export const COOKIE = 'parlour_session';

/**
 * For the portal, the end of a token is in a cookie that its script can erase. So a sign-out with
 * no network leaves nothing that the next person could use.
 */
const END_LENGTH = 16;

const LIFE_MS = 30 * 86_400_000;

export const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

const cookieTokenOf = ({ cookies }: FastifyRequest): string =>
  (cookies[COOKIE] ?? '') + (cookies[ERASABLE_COOKIE] ?? '');

export const tokenOf = (request: FastifyRequest): string =>
  bearerOf(request) ?? cookieTokenOf(request);

export async function userOfSession(db: Db, token: string): Promise<User | undefined> {
  if (!token) return undefined;
  return db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'userId')
    .selectAll('users')
    .where('hash', '=', hashOf(token))
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();
}

function setCookie({ settings }: Services, reply: FastifyReply, token: string): void {
  const { publicUrl } = settings;
  const options = {
    sameSite: 'lax' as const,
    secure: publicUrl ? publicUrl.protocol === 'https:' : reply.request.protocol === 'https',
    path: publicUrl?.pathname ?? '/',
    maxAge: token ? LIFE_MS / 1000 : 0,
  };
  const end = reply.request.headers[USER_HEADER] ? token.slice(-END_LENGTH) : '';
  void reply.setCookie(COOKIE, token.slice(0, token.length - end.length), {
    ...options,
    httpOnly: true,
  });
  if (end || reply.request.cookies[ERASABLE_COOKIE])
    void reply.setCookie(ERASABLE_COOKIE, end, options);
}

/** A session that is in use does not run out in the middle of a game. */
export async function renewSession(services: Services, reply: FastifyReply): Promise<void> {
  if (bearerOf(reply.request)) return;
  const token = tokenOf(reply.request);
  const { numUpdatedRows } = await services.db
    .updateTable('sessions')
    .set({ expiresAt: Date.now() + LIFE_MS })
    .where('hash', '=', hashOf(token))
    .where('expiresAt', '<', Date.now() + LIFE_MS / 2)
    .executeTakeFirst();
  if (numUpdatedRows) setCookie(services, reply, token);
}

export async function startSession(
  services: Services,
  reply: FastifyReply,
  user: User,
): Promise<Session> {
  const token = makeToken();
  await services.db.transaction().execute(async (trx) => {
    await holdPassword(trx, user);
    // The cookie that this one replaces may be the last person's at that device.
    const replaced = hashOf(cookieTokenOf(reply.request));
    await trx.deleteFrom('sessions').where('hash', '=', replaced).execute();
    await trx
      .deleteFrom('sessions')
      .where('userId', '=', user.id)
      .where('expiresAt', '<', Date.now())
      .execute();
    await trx
      .insertInto('sessions')
      .values({ hash: hashOf(token), userId: user.id, expiresAt: Date.now() + LIFE_MS })
      .execute();
  });
  setCookie(services, reply, token);
  return { token, user: accountOf(user), sealKey: user.sealKey };
}

export async function endSession(services: Services, reply: FastifyReply): Promise<void> {
  const hash = hashOf(tokenOf(reply.request));
  await services.db.deleteFrom('sessions').where('hash', '=', hash).execute();
  setCookie(services, reply, '');
}
