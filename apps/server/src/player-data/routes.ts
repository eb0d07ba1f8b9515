import { GIVEN_UP, PORTAL, resultsFile, type Part } from '#protocol';
import { ensure, type GameRecord } from 'parlour/core';
import { renewSession } from '../accounts/sessions.js';
import { gone } from '../http/errors.js';
import type { Handlers } from '../http/handlers.js';
import { hasBegun, stillRanks } from '../scores/judge.js';
import { scoreOf, selectWholeScores } from '../scores/queries.js';
import type { Services } from '../services.js';
import { setsOf } from '../sets/queries.js';
import { accountOf } from '../users/rows.js';
import { saveRound } from './rounds.js';

type Data = Part<'GET /me/data', 'answer'>;

export function playerDataRoutes(services: Services): Handlers<'playerData'> {
  const { db, games } = services;

  async function keptOf(userId: string): Promise<Data['kept']> {
    const rows = await db.selectFrom('kept').selectAll().where('userId', '=', userId).execute();
    return rows.map(({ game, part, value }) => ({ game, part, value: JSON.parse(value) }));
  }

  /** A round that has been finished on another device is no save any more. */
  const roundsOf = (userId: string): Promise<Data['rounds']> =>
    db
      .selectFrom('rounds')
      .leftJoin('scores', 'scores.id', 'rounds.id')
      .select(['key', 'rounds.game', 'slot', 'version', 'rounds.at'])
      .where('rounds.userId', '=', userId)
      .where('scores.id', 'is', null)
      .execute();

  return {
    async 'GET /me/data'({ user, query, reply }) {
      await renewSession(services, reply);
      const own = db.selectFrom('scores').where('userId', '=', user.id);
      const { count, latest } = await own
        .select(({ fn }) => [fn.countAll<number>().as('count'), fn.max('at').as('latest')])
        .executeTakeFirstOrThrow();
      const hasAll = query.scores === count && query.latest === Math.floor(latest ?? 0);
      const tries = await db
        .selectFrom('dailyTries')
        .selectAll()
        .where('userId', '=', user.id)
        .execute();
      return {
        user: accountOf(user),
        kept: await keptOf(user.id),
        rounds: await roundsOf(user.id),
        dailyTries: tries.map(({ userId, ...row }) => ({ ...row, finished: !!row.finished })),
        pinned: (await own.select('id').where('pinned', '=', 1).execute()).map(({ id }) => id),
        scores: hasAll
          ? undefined
          : (await selectWholeScores(db).where('userId', '=', user.id).execute()).map(scoreOf),
      };
    },

    async 'GET /me/export'({ user, query }) {
      const scores = await selectWholeScores(db)
        .leftJoin('records as kept', 'kept.id', 'scores.id')
        .select('kept.record')
        .where('userId', '=', user.id)
        .orderBy('at')
        .execute();
      const rounds = await db
        .selectFrom('rounds')
        .select(['game', 'slot', 'id', 'record', 'at'])
        .where('userId', '=', user.id)
        .execute();
      const data = {
        player: accountOf(user),
        scores: scores.map((row) => {
          const { hasRecord, ...score } = scoreOf(row);
          return {
            ...score,
            record: row.record ? (JSON.parse(row.record) as GameRecord) : undefined,
          };
        }),
        settings: (await keptOf(user.id)).map(({ game, part, value }) => ({ game, [part]: value })),
        saved: rounds.map((round) => ({ ...round, record: JSON.parse(round.record) })),
        sets: await setsOf(db, user.id),
      };
      return Buffer.from(JSON.stringify(resultsFile(data, query.everything !== undefined)));
    },

    async 'PUT /me/kept'({ user, body: { game, part, value, age } }) {
      if (game !== PORTAL) await games.find(game);
      ensure(
        part === 'progress' || (value && typeof value === 'object'),
        'Settings must be an object.',
        'bad-request',
      );
      const changed = { value: JSON.stringify(value ?? null), at: Date.now() - age };
      await db
        .insertInto('kept')
        .values({ userId: user.id, game, part, ...changed })
        .onConflict((clash) =>
          clash
            .columns(['userId', 'game', 'part'])
            .doUpdateSet(changed)
            .where('kept.at', '<=', changed.at),
        )
        .execute();
    },

    async 'PUT /me/rounds'({ user, body }) {
      await games.find(body.game);
      return { saved: await db.transaction().execute((trx) => saveRound(trx, user.id, body)) };
    },

    async 'GET /me/rounds/:key'({ user, params: { key } }) {
      const round = await db
        .selectFrom('rounds')
        .select(['key', 'game', 'slot', 'version', 'at', 'id', 'record'])
        .where('userId', '=', user.id)
        .where('key', '=', key)
        .executeTakeFirstOrThrow(() => gone('round'));
      return { ...round, record: JSON.parse(round.record) as GameRecord };
    },

    async 'PUT /me/daily-tries'({ user, body: { game, date, roundId } }) {
      await games.find(game);
      ensure(hasBegun(date), `The daily game of ${date} has not begun.`, 'bad-request');
      if (!stillRanks(date)) return;
      await db
        .insertInto('dailyTries')
        .values({ userId: user.id, game, date, roundId, finished: 0 })
        .onConflict((clash) =>
          // Giving up also ends a try that is under way.
          roundId === GIVEN_UP
            ? clash
                .columns(['userId', 'game', 'date'])
                .doUpdateSet({ roundId })
                .where('dailyTries.finished', '=', 0)
            : clash.doNothing(),
        )
        .execute();
    },
  };
}
