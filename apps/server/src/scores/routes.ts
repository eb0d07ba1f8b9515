import { ensure, type GameRecord } from 'parlour/core';
import { isOutOfReach } from '../database/faults.js';
import { groupCommit } from '../database/group-commit.js';
import { gone } from '../http/errors.js';
import type { Handlers } from '../http/handlers.js';
import type { Services } from '../services.js';
import { addScores, type NewScore } from './add-scores.js';
import { judge } from './judge.js';
import { namedScoreOf, scoreOf, selectNamedScores, selectWholeScores } from './queries.js';
import { RecordQuota } from './record-quota.js';

const LISTED_AT_ONCE = 1000;

export function scoreRoutes({ db, games }: Services): Handlers<'scores'> {
  const add = groupCommit(
    (scores: NewScore[]) => db.transaction().execute((trx) => addScores(trx, scores)),
    (error) => !isOutOfReach(error),
  );

  const quota = new RecordQuota(db);

  return {
    async 'POST /scores'({ user, body, request }) {
      const { checked, record } = await judge(await games.find(body.game), body);
      const added = await add({ score: { ...checked, userId: user.id, at: Date.now() }, record });
      if (added && record)
        await quota.add(user.id, request.size + JSON.stringify(added.report ?? '').length);
      if (added) return added;
      const earlier = await selectWholeScores(db).where('id', '=', body.id).executeTakeFirst();
      ensure(earlier?.userId === user.id, 'Someone else’s score has this id.', 'id-taken');
      const { hasRecord, ...score } = scoreOf(earlier);
      return score;
    },

    async 'GET /scores'({ query: { after } }) {
      const scores = await selectNamedScores(db)
        .where('scores.id', '>', after)
        .orderBy('scores.id')
        .limit(LISTED_AT_ONCE)
        .execute();
      return scores.map(namedScoreOf);
    },

    async 'GET /scores/:scoreId/record'({ params: { scoreId } }) {
      const { record } = await db
        .selectFrom('records')
        .select('record')
        .where('id', '=', scoreId)
        .executeTakeFirstOrThrow(() => gone('record'));
      return JSON.parse(record) as GameRecord;
    },

    async 'PUT /scores/:scoreId/pin'({ params: { scoreId }, body: { pinned } }) {
      await db.updateTable('scores').set({ pinned: +pinned }).where('id', '=', scoreId).execute();
    },
  };
}
