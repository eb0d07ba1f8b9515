import { errorOf, readRoomCode, refusedAs, USER_HEADER, type Part } from '#protocol';
import { newRoomState, type RoomState } from '#rooms';
import type { FastifyRequest } from 'fastify';
import { ensure, ParlourError, phrase } from 'parlour/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { tokenOf, userOfSession } from '../accounts/sessions.js';
import { readFact, writeFact } from '../database/facts.js';
import type { Tables } from '../database/tables.js';
import { hashOf } from '../hashes.js';
import type { Handlers } from '../http/handlers.js';
import type { Services } from '../services.js';
import { readNickname } from '../sites/nicknames.js';
import { checkSite } from '../sites/queries.js';
import type { Rooms } from './rooms.js';
import { addRoom, findRoom } from './stored-rooms.js';

/** From one address in a minute. A whole class may mistype at once. */
const MOST_WRONG_CODES = 60;

const ACCOUNTS_ONLY = refusedAs('accounts-only', phrase('Sign in to play online here.'));
const TOO_MANY_CODES = refusedAs(
  'too-many-codes',
  phrase('Too many wrong codes were tried. Wait a minute.'),
);

/** Who asks: an account or a guest, at the portal or at a site. */
interface Caller {
  user?: Tables['users'];
  site?: string;
  ip: string;
}

export function onlineRoutes({ db, games }: Services, rooms: Rooms): Handlers<'online'> {
  const wrongCodes = new RateLimiterMemory({ points: MOST_WRONG_CODES, duration: 60 });
  const allowsGuests = async (): Promise<boolean> => (await readFact(db, 'online-guests')) !== 'no';

  async function atPortal(request: FastifyRequest): Promise<Caller> {
    const user = await userOfSession(db, tokenOf(request));
    const meant = (request.headers[USER_HEADER] ?? user?.id) === user?.id;
    return { user: meant ? user : undefined, ip: request.ip };
  }

  async function atSite(site: string, { headers, ip }: FastifyRequest): Promise<Caller> {
    await checkSite(db, site, headers.origin ?? '');
    return { site, ip };
  }

  async function onlineGame(id: string): ReturnType<typeof games.find> {
    const game = await games.find(id);
    const { onShelf, manifest } = game;
    ensure(
      onShelf && manifest.online && manifest.rules,
      phrase('This game cannot be played online.'),
      'not-online',
    );
    return game;
  }

  async function makeRoom(
    { user, site }: Caller,
    body: Part<'POST /rooms', 'body'>,
  ): Promise<{ code: string }> {
    const { game, quick } = body;
    if (!user && !(await allowsGuests())) throw errorOf(ACCOUNTS_ONLY);
    const { manifest, referee } = await onlineGame(game);
    // A quick match takes no options, since they could show a stranger's words and pictures to a child.
    const options = quick ? {} : body.options;
    const description = await (await referee())('describe', options);
    const waitsFor = quick ? JSON.stringify([game, manifest.version, site]) : undefined;
    const stateFor = (code: string): RoomState =>
      newRoomState({ code, game, site, quick }, description);
    return { code: await addRoom(db, stateFor, options, waitsFor) };
  }

  async function takeSeat(
    { user, site, ip }: Caller,
    typed: string,
    body: Part<'POST /rooms/:code/seats', 'body'>,
  ): Promise<Part<'POST /rooms/:code/seats', 'answer'>> {
    const code = readRoomCode(typed);
    const room = await findRoom(db, code);
    const wrong = !room || room.site !== (site ?? null);
    // Counted and read in one step, or guesses that are sent together would all see the same count.
    const { consumedPoints } = await wrongCodes.penalty(ip, +wrong);
    const guessing = consumedPoints - +wrong >= MOST_WRONG_CODES;
    if (wrong) {
      if (guessing) throw errorOf(TOO_MANY_CODES);
      throw new ParlourError(
        'no-room',
        phrase('No room has that code. Check it, or ask for a new one.'),
      );
    }
    await onlineGame(room.game);
    const name = user
      ? user.name
      : body.name === undefined
        ? undefined
        : readNickname(body.name).name;
    const visitor = {
      key: hashOf(`${code} ${body.key}`),
      userId: user?.id,
      name,
      wasGuest: body.wasGuest,
    };
    // Whoever has a place already gets it back, whatever others at their address have tried.
    const knownOnly = guessing
      ? TOO_MANY_CODES
      : user || (await allowsGuests())
        ? undefined
        : ACCOUNTS_ONLY;
    return { code, game: room.game, reservation: await rooms.enter(code, visitor, knownOnly) };
  }

  return {
    'POST /rooms': async ({ request, body }) => makeRoom(await atPortal(request), body),
    'POST /rooms/:code/seats': async ({ request, params, body }) =>
      takeSeat(await atPortal(request), params.code, body),
    'POST /sites/:site/rooms': async ({ request, params, body }) =>
      makeRoom(await atSite(params.site, request), body),
    'POST /sites/:site/rooms/:code/seats': async ({ request, params, body }) =>
      takeSeat(await atSite(params.site, request), params.code, body),

    'GET /online-policy': async () => ({ guests: await allowsGuests() }),
    'PUT /online-policy': ({ body }) => writeFact(db, 'online-guests', body.guests ? 'yes' : 'no'),

    async 'GET /me/outcomes/:game'({ user, params: { game } }) {
      const counts = await db
        .selectFrom('outcomes')
        .select(['outcome', db.fn.countAll<number>().as('count')])
        .where('userId', '=', user.id)
        .where('game', '=', game)
        .groupBy('outcome')
        .execute();
      const countOf = (outcome: string): number =>
        counts.find((row) => row.outcome === outcome)?.count ?? 0;
      return { wins: countOf('win'), draws: countOf('draw'), losses: countOf('loss') };
    },
  };
}
