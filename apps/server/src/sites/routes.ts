import { PAGE_SIZE, pageOf, rankOf, searchWords, siteSchema } from '#protocol';
import { sql } from 'kysely';
import { ensure, phrase } from 'parlour/core';
import { phraseColumn } from '../database/phrases.js';
import { hashOf } from '../hashes.js';
import type { Handlers } from '../http/handlers.js';
import { judge } from '../scores/judge.js';
import { boardOf } from '../scores/queries.js';
import type { Services } from '../services.js';
import { boardWords } from './board-words.js';
import { readNickname } from './nicknames.js';
import { bestsOf, checkSite, dropOutdone, readOrigin } from './queries.js';
import * as v from 'valibot';

export function siteRoutes({ db, games }: Services): Handlers<'sites'> {
  return {
    async 'GET /sites'() {
      const sites = await db.selectFrom('sites').selectAll().orderBy('id').execute();
      return sites.map(({ id, origins, refereedOnly }) => ({
        id,
        origins: JSON.parse(origins) as string[],
        refereedOnly: !!refereedOnly,
      }));
    },

    async 'PUT /sites/:site'({ params: { site }, body }) {
      ensure(
        v.is(siteSchema.entries.id, site),
        phrase('A site’s name takes only lower-case letters, digits and hyphens.'),
        'site',
      );
      ensure(
        body.origins.length,
        phrase('A site needs an origin, such as https://example.org.'),
        'origins',
      );
      const origins = JSON.stringify([...new Set(body.origins.map(readOrigin))]);
      const refereedOnly = +!!body.refereedOnly;
      await db
        .insertInto('sites')
        .values({ id: site, origins, refereedOnly })
        .onConflict((clash) => clash.column('id').doUpdateSet({ origins, refereedOnly }))
        .execute();
    },

    async 'DELETE /sites/:site'({ params: { site } }) {
      await db.deleteFrom('sites').where('id', '=', site).execute();
    },

    async 'GET /sites/:site/scores'({ params: { site }, query: { search, page } }) {
      const rows = await db
        .selectFrom('siteScores')
        .selectAll()
        .where('site', '=', site)
        .where('key', 'like', `%${searchWords(search).join(' ')}%`)
        .orderBy('at', 'desc')
        .orderBy('id')
        .limit(PAGE_SIZE + 1)
        .offset(page * PAGE_SIZE)
        .execute();
      return pageOf(
        rows.map((row) => ({
          ...boardOf(row),
          id: row.id,
          name: row.name,
          score: row.score,
          at: row.at,
        })),
      );
    },

    async 'DELETE /sites/:site/scores/:rowId'({ params: { site, rowId } }) {
      await db.deleteFrom('siteScores').where('site', '=', site).where('id', '=', rowId).execute();
    },

    async 'POST /sites/:site/scores'({ params: { site }, body, request }) {
      const { refereedOnly } = await checkSite(db, site, request.headers.origin ?? '');
      ensure(
        !refereedOnly,
        phrase('This site ranks only refereed games. Choose Play online, and race alone.'),
        'refereed-only',
      );
      const nickname = readNickname(body.nickname);
      const game = await games.find(body.game);
      ensure(
        game.manifest.rules,
        phrase('This game has no rules to check a score by.'),
        'bad-result',
      );
      const { checked, record } = await judge(game, { id: '', record: body.record });
      ensure(
        checked.ranked,
        phrase('This game is not ranked, so it cannot be posted.'),
        'bad-result',
      );
      const { board, label, order, unit, score, daily = null } = checked;
      // Only a daily game's seed is dealt twice.
      const id = hashOf(JSON.stringify([body.game, record!.seed, daily && record!.moves]));
      const onBoard = { site, game: body.game, board };
      const labelPhrase = phraseColumn(checked.labelPhrase);
      const row = { ...onBoard, ...nickname, id, label, labelPhrase, order, unit, daily, score };
      await db
        .insertInto('siteScores')
        .values({ ...row, rank: rankOf(checked), at: Date.now(), refereed: 0 })
        .onConflict((clash) => clash.doNothing())
        .execute();
      const posted = db
        .selectFrom('siteScores')
        .select('key')
        .where('site', '=', site)
        .where('id', '=', id);
      ensure(
        (await posted.executeTakeFirst())?.key === nickname.key,
        phrase('This game has been posted already.'),
        'conflict',
      );

      const bests = bestsOf(db, onBoard, 'all');
      const best = await bests
        .select(['rank', 'at', 'id'])
        .where('key', '=', nickname.key)
        .executeTakeFirstOrThrow();
      await dropOutdone(db, { ...onBoard, key: nickname.key }, best.id);
      const { ahead } = await bests
        .select(db.fn.countAll<number>().as('ahead'))
        .where(sql<boolean>`(rank, at, id) < (${best.rank}, ${best.at}, ${best.id})`)
        .executeTakeFirstOrThrow();
      return { board, score, rank: ahead + 1 };
    },

    async 'GET /sites/:site/leaderboards/:game/:board'({ params, query, request }) {
      const { refereedOnly } = await checkSite(db, params.site, request.headers.origin);
      const rows = await bestsOf(db, params, query.period, refereedOnly)
        .selectAll()
        .orderBy(sql`rank, at, id`)
        .limit(query.limit)
        .execute();
      // The best score may be from before boards had phrases.
      const named = rows.find(({ labelPhrase }) => labelPhrase) ?? rows[0];
      const board = named && boardOf(named);
      // Scores may outlast their plugin, and a broken file leaves the name in English.
      const words =
        board && query.lang && (await games.wordsOf(params.game, query.lang).catch(() => {}));
      return {
        board,
        ...(words && { words: boardWords(board, words) }),
        rows: rows.map(({ name, score, refereed }, at) => ({
          rank: at + 1,
          name,
          score,
          ...(!!refereed && { refereed: true }),
        })),
        ...(refereedOnly && { refereedOnly }),
      };
    },
  };
}
