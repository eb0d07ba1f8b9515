import { createApi } from '#protocol';
import { sql } from 'kysely';
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { adminOf } from '../support/api.js';
import { addPlayers, BOARD, databaseOf, tokenFor } from '../support/many-players.js';
import { TestServer } from '../support/test-server.js';

it('a player’s rank on a long board stays exact as others pass, move and leave', async (test) => {
  const server = new TestServer();
  const db = await server.start().then(databaseOf);
  test.after(async () => (await db.destroy(), server.stop()));
  const admin = await adminOf(server.url);
  await addPlayers(db, 3000, 1);
  const inOrder = async () =>
    (await sql`select "userId" from bests order by rank, at`.execute(db)).rows.map(
      ({ userId }) => userId,
    );

  async function check() {
    const ids = await inOrder();
    const ranks = [ids.length, 1, 250, 251, 500, 501, 502, 1234, 1750, 2600];
    const tokens = [];
    for (const rank of ranks) tokens.push(await tokenFor(db, ids[rank - 1]));
    const pages = await Promise.all(
      tokens.map((token) =>
        createApi(server.url, { authorization: `Bearer ${token}` })(
          'GET /leaderboards/:game/:board',
          BOARD,
        ),
      ),
    );
    assert.deepEqual(
      pages.map(({ own }) => own.rank),
      ranks,
    );
  }

  await check();
  // A third crowd in between two marks.
  await sql`update bests set rank = 22.5 where cast(at as integer) % 3 = 0`.execute(db);
  await check();
  const ids = await inOrder();
  await Promise.all(
    [0, 249, 250, 499, 2999].map((at) => admin.api('DELETE /users/:userId', { userId: ids[at] })),
  );
  await check();
  const { rows } = await sql`delete from bests where rank = 22.5 returning *`.execute(db);
  await db
    .insertInto('bests')
    .values(rows.map((best) => ({ ...best, rank: 40.5 })))
    .execute();
  await check();
});
