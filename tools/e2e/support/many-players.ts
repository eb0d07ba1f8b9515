import { sql } from 'kysely';
import { connect } from '../../../apps/server/src/database/connect.js';
import type { Db } from '../../../apps/server/src/database/tables.js';
import { hashOf, makeToken } from '../../../apps/server/src/hashes.js';
import type { TestServer } from './test-server.js';

export const BOARD = { game: 'memory', board: 'solo-4x6' };

export const databaseOf = ({ env }: TestServer): Promise<Db> =>
  connect({ data: env.PARLOUR_DATA!, databaseUrl: env.PARLOUR_DATABASE_URL });

const upTo = (count: number): string =>
  `with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n + 1 < ${count})`;

/** Adds the users `p0`, `p1` and so on straight to a database, with scores on `BOARD`. As in Memory, many tie. */
export async function addPlayers(db: Db, players: number, scoresEach: number): Promise<void> {
  const onBoard = `'${BOARD.game}', '${BOARD.board}'`;
  for (const statement of [
    `${upTo(players)} insert into users (id, username, key, role, name, profile, words, "sealKey", "createdAt")
      select 'p' || n, 'p' || n, 'p' || n, 'user', 'p' || n, '{}', '', '', 0 from numbers`,
    `insert into boards (game, board, label, "order", unit) values (${onBoard}, '4×6', 'low', 'moves')`,
    `${upTo(players * scoresEach)} insert into scores (id, "userId", game, board, score, at, ranked, checked, pinned, marks)
      select 's' || n, 'p' || (n / ${scoresEach}), ${onBoard}, 20 + n / ${scoresEach} * 7 % 31 + n % ${scoresEach}, n, 1, 1, 0, '[]' from numbers`,
    `insert into bests select "userId", game, board, id, score, 0, score, at from scores
      where cast(at as integer) % ${scoresEach} = 0`,
  ])
    await sql.raw(statement).execute(db);
}

/** Gives a token without the wait for a password's hash. */
export async function tokenFor(db: Db, userId: string): Promise<string> {
  const token = makeToken();
  const session = { hash: hashOf(token), userId, expiresAt: Date.now() + 86_400_000 };
  await db.insertInto('sessions').values(session).execute();
  return token;
}
