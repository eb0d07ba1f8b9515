import type { Period } from '#protocol';
import { sql, type SelectQueryBuilder } from 'kysely';
import { ensure, ParlourError, phrase } from 'parlour/core';
import type { Db, Tables } from '../database/tables.js';

const DAY = 86_400_000;
const PERIODS: Record<Period, number> = { day: DAY, week: 7 * DAY, all: Infinity };

/** An origin as a browser sends it, from an address as an admin may paste it. */
export function readOrigin(given: string): string {
  const address = given.includes('://') ? given.trim() : `https://${given.trim()}`;
  ensure(
    URL.canParse(address) && /^https?:\/\/[^*]+$/i.test(address),
    phrase('"{address}" is not an origin such as https://example.org.', {
      address: given.slice(0, 60),
    }),
    'origins',
  );
  return new URL(address).origin;
}

/** A request from the server's own origin, or from no page, names none when it only reads. */
export async function checkSite(
  db: Db,
  site: string,
  origin: string | undefined,
): Promise<{ refereedOnly: boolean }> {
  const { origins, refereedOnly } = await db
    .selectFrom('sites')
    .selectAll()
    .where('id', '=', site)
    .executeTakeFirstOrThrow(
      () =>
        new ParlourError(
          'gone',
          phrase('This server has no site "{site}".', { site: site.slice(0, 60) }),
        ),
    );
  ensure(
    origin === undefined || (JSON.parse(origins) as string[]).includes(origin),
    origin
      ? phrase('{origin} is not one of the origins of the site "{site}".', {
          origin: origin.slice(0, 200),
          site,
        })
      : `A request with no Origin is not one of the origins of the site "${site}".`,
    'wrong-origin',
  );
  return { refereedOnly: !!refereedOnly };
}

/** Each nickname's best on a site's board within a period, in no order. */
export function bestsOf(
  db: Db,
  { site, game, board }: Pick<Tables['siteScores'], 'site' | 'game' | 'board'>,
  period: Period,
  refereedOnly = false,
): SelectQueryBuilder<Tables, 'siteScores', object> {
  const since = Math.max(0, Date.now() - PERIODS[period]);
  return db
    .selectFrom('siteScores')
    .where('site', '=', site)
    .where('game', '=', game)
    .where('board', '=', board)
    .where('at', '>=', since)
    .where('refereed', '>=', +refereedOnly)
    .where(
      sql<boolean>`not exists (
        select 1 from "siteScores" other
        where other.site = ${site} and other.game = ${game} and other.board = ${board}
          and other.key = "siteScores".key and other.at >= ${since}
          and other.refereed >= ${+refereedOnly}
          and (other.rank, other.at, other.id) < ("siteScores".rank, "siteScores".at, "siteScores".id))`,
    );
}

/** A nickname's unrefereed rows that are neither its best nor of the last week can show in no list. */
export async function dropOutdone(
  db: Db,
  own: Pick<Tables['siteScores'], 'site' | 'game' | 'board' | 'key'>,
  bestId: string,
): Promise<void> {
  await db
    .deleteFrom('siteScores')
    .where((is) => is.and(own))
    .where('id', '!=', bestId)
    .where('refereed', '=', 0)
    .where('at', '<', Date.now() - PERIODS.week)
    .execute();
}
