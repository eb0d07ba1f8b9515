import { isSetBoard, type Place } from '#protocol';
import { sql } from 'kysely';
import { ensure, phrase } from 'parlour/core';
import { pupilsIn } from '../classes/queries.js';
import type { Db, Tables } from '../database/tables.js';
import type { Handlers } from '../http/handlers.js';
import { boardOf, isTaughtBy } from '../scores/queries.js';
import type { Services } from '../services.js';
import { rankOnBoard } from './rank.js';
import { setBoardsOpenTo } from './set-boards.js';

type User = Tables['users'];
type Best = Tables['bests'];

/** As the index has it: checked scores first, then the better, then the earlier. */
const RANKING = sql`bests.unchecked, bests.rank, bests.at, bests."userId"`;

async function requireClass(db: Db, { id, role }: User, classId: string): Promise<void> {
  const found = await db
    .selectFrom('classes')
    .select('id')
    .where('id', '=', classId)
    .$if(role === 'teacher', (query) => query.where('teacherId', '=', id))
    .$if(role === 'user', (query) => query.where(sql.val(id), 'in', pupilsIn(db, classId)))
    .executeTakeFirst();
  ensure(found, phrase('That is not your class.'), 'forbidden');
}

/** Of these bests, the ids of those whose game a user may watch. */
async function watchable(db: Db, { id, role }: User, bests: Best[]): Promise<Set<string>> {
  const ids = bests.flatMap((best) => (role !== 'user' || best.userId === id ? best.scoreId : []));
  if (!ids.length) return new Set();
  const found = await db
    .selectFrom('records')
    .innerJoin('scores', 'scores.id', 'records.id')
    .select('records.id')
    .where('records.id', 'in', ids)
    .$if(role === 'teacher', (query) => query.where(isTaughtBy(db, id)))
    .execute();
  return new Set(found.map((record) => record.id));
}

async function refereedOf(db: Db, bests: Best[]): Promise<Set<string>> {
  if (!bests.length) return new Set();
  const found = await db
    .selectFrom('scores')
    .select('id')
    .where(
      'id',
      'in',
      bests.map(({ scoreId }) => scoreId),
    )
    .where('refereed', '=', 1)
    .execute();
  return new Set(found.map(({ id }) => id));
}

export function leaderboardRoutes({ db, games }: Services): Handlers<'leaderboards'> {
  /** Those of a game's boards that a user may know of. Most are no set's, and cost no query. */
  async function openTo<Named extends { board: string }>(
    user: User,
    game: string,
    boards: Named[],
  ): Promise<Named[]> {
    if (!boards.some(({ board }) => isSetBoard(board))) return boards;
    const { manifest } = (await games.find(game).catch(() => undefined)) ?? {};
    const isOpen = await setBoardsOpenTo(db, user, game);
    return boards.filter(({ board }) => !isSetBoard(board, manifest) || isOpen(board));
  }

  return {
    async 'GET /leaderboards/:game'({ user, params: { game } }) {
      const boards = await db.selectFrom('boards').selectAll().where('game', '=', game).execute();
      return (await openTo(user, game, boards)).map(boardOf);
    },

    async 'GET /leaderboards/:game/:board'({ user, params: { game, board }, query }) {
      const { limit, after, class: classId } = query;
      if (classId) await requireClass(db, user, classId);
      if (!(await openTo(user, game, [{ board }])).length) return { rows: [], more: false };
      const bests = db
        .selectFrom('bests')
        .where('game', '=', game)
        .where('board', '=', board)
        .$if(!!classId, (all) => all.where('bests.userId', 'in', pupilsIn(db, classId!)));
      const named = bests.innerJoin('users', 'id', 'userId').selectAll('bests').select('name');
      const found = await named
        .orderBy(RANKING)
        .limit(limit + 1)
        .offset(after)
        .execute();
      const shown = found.slice(0, limit);
      const own = await named.where('userId', '=', user.id).executeTakeFirst();

      async function rankInClass({ unchecked, rank, at, userId }: Best): Promise<number> {
        const { ahead } = await bests
          .select(db.fn.countAll<number>().as('ahead'))
          .where(sql<boolean>`(${RANKING}) < (${unchecked}, ${rank}, ${at}, ${userId})`)
          .executeTakeFirstOrThrow();
        return ahead + 1;
      }

      const open = await watchable(db, user, own ? [...shown, own] : shown);
      const refereed = await refereedOf(db, own ? [...shown, own] : shown);
      const placeOf = (best: Best & { name: string }, rank: number): Place => ({
        rank,
        name: best.name,
        score: best.score,
        at: best.at,
        checked: !best.unchecked,
        ...(refereed.has(best.scoreId) && { refereed: true }),
        own: best.userId === user.id,
        ...(open.has(best.scoreId) && { scoreId: best.scoreId }),
      });
      return {
        rows: shown.map((best, at) => placeOf(best, after + at + 1)),
        more: found.length > limit,
        ...(own && {
          own: placeOf(own, await (classId ? rankInClass(own) : rankOnBoard(db, own))),
        }),
      };
    },
  };
}
