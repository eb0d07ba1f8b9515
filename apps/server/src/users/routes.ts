import { pageOf, searchWords } from '#protocol';
import { sql } from 'kysely';
import { hashPassword } from '../accounts/passwords.js';
import type { Handlers } from '../http/handlers.js';
import type { Services } from '../services.js';
import { insertUsers, keepAnAdmin, setPassword, userWithId } from './queries.js';
import { accountOf, profileOf, profileRow, userRow } from './rows.js';

export function userRoutes({ db }: Services): Handlers<'users'> {
  return {
    async 'GET /users'({ query: { search, game, board, sort, page, limit } }) {
      const words = searchWords(search);
      if (search.trim() && !words.length) return pageOf([]);
      let query = db
        .selectFrom('users')
        .leftJoin('bests', (join) =>
          join.onRef('userId', '=', 'id').on('game', '=', game).on('board', '=', board),
        )
        .selectAll('users')
        .select('score');
      for (const word of words) query = query.where('words', 'like', `% ${word}%`);
      if (sort)
        query = query
          .orderBy(sql`score is null`)
          .orderBy('score', sort === 'ascending' ? 'asc' : 'desc');
      const users = await query
        .orderBy('key')
        .limit(limit + 1)
        .offset(page * limit)
        .execute();
      const listed = users.map((user) => ({
        ...accountOf(user),
        hasPassword: !!user.password,
        schoolId: user.schoolId ?? undefined,
        schoolLogin: user.schoolLogin ?? undefined,
        best: user.score ?? undefined,
      }));
      return pageOf(listed, limit);
    },

    async 'POST /users'({ body }) {
      const user = { ...userRow(body), password: await hashPassword(body.password) };
      await insertUsers(db, [user]);
      return accountOf(user);
    },

    async 'PATCH /users/:userId'({ params: { userId }, body: { role, password, profile } }) {
      const hash = password && (await hashPassword(password));
      await db.transaction().execute(async (trx) => {
        if (role && role !== 'admin') await keepAnAdmin(trx, userId);
        const user = await userWithId(trx, userId);
        await trx
          .updateTable('users')
          .set({ role, ...profileRow(user.username, { ...profileOf(user), ...profile }) })
          .where('id', '=', userId)
          .execute();
        if (hash) await setPassword(trx, userId, hash);
        // Else their teacher could go on resetting the password of someone with more rights.
        if (role && role !== 'user')
          await trx.deleteFrom('pupils').where('userId', '=', userId).execute();
      });
    },

    'DELETE /users/:userId': ({ params: { userId } }) =>
      db.transaction().execute(async (trx) => {
        if ((await userWithId(trx, userId)).role === 'admin') await keepAnAdmin(trx, userId);
        await trx.deleteFrom('users').where('id', '=', userId).execute();
      }),

    async 'GET /users/:userId/holdings'({ params: { userId } }) {
      const countIn = async (table: 'scores' | 'rounds' | 'sets'): Promise<number> =>
        (
          await db
            .selectFrom(table)
            .select(db.fn.countAll<number>().as('count'))
            .where('userId', '=', userId)
            .executeTakeFirstOrThrow()
        ).count;
      return {
        scores: await countIn('scores'),
        savedGames: await countIn('rounds'),
        sets: await countIn('sets'),
      };
    },
  };
}
