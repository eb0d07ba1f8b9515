import { rankOf, type CheckedScore } from '#protocol';
import type { RoundResults } from '#rooms';
import { phraseColumn } from '../database/phrases.js';
import type { Db } from '../database/tables.js';
import { addScores } from '../scores/add-scores.js';
import { keyOfNickname } from '../sites/nicknames.js';

type Played = RoundResults['scores'][number];

function scoreOf({ round, game }: RoundResults, { member, result, record }: Played): CheckedScore {
  const { rankable, ...rest } = result;
  const facts = { ranked: rankable, checked: true, refereed: true, pinned: false };
  const time = result.report && record.time;
  return { ...rest, ...facts, time, id: `${round}-${member.id}`, game, marks: record.marks };
}

/** An account may have been deleted while its owner played. */
async function accountsOf(
  trx: Db,
  { scores, outcomes }: RoundResults,
): Promise<Set<string | undefined>> {
  const ids = [...scores, ...outcomes].flatMap(({ member }) => member.userId ?? []);
  if (!ids.length) return new Set();
  const users = await trx.selectFrom('users').select('id').where('id', 'in', ids).execute();
  return new Set(users.map(({ id }) => id));
}

/** Only a race of one, since in any other an onlooker's second tab could have tried the deal first. */
async function postToSite(trx: Db, results: RoundResults): Promise<void> {
  const {
    site,
    alone,
    scores: [played],
  } = results;
  if (!site || !alone || !played?.result.rankable) return;
  const score = scoreOf(results, played);
  const { id, game, board, label, order, unit } = score;
  const { name } = played.member;
  await trx
    .insertInto('siteScores')
    .values({
      ...{ site, id, game, board, label, order, unit, name, key: keyOfNickname(name) },
      labelPhrase: phraseColumn(score.labelPhrase),
      ...{ score: score.score, rank: rankOf(score), at: Date.now(), refereed: 1 },
    })
    .execute();
}

/** Adds a round's scores, and its wins, draws and losses. It must run in a transaction. */
export async function keepResults(trx: Db, results: RoundResults): Promise<void> {
  const { round, game } = results;
  const accounts = await accountsOf(trx, results);
  const at = Date.now();
  const scores = results.scores
    .filter(({ member }) => accounts.has(member.userId))
    .map((played) => ({
      score: { ...scoreOf(results, played), userId: played.member.userId!, at },
      record: played.record,
    }));
  if (scores.length) await addScores(trx, scores);
  const outcomes = results.outcomes
    .filter(({ member }) => accounts.has(member.userId))
    .map(({ member, outcome }) => ({ userId: member.userId!, game, round, outcome, at }));
  if (outcomes.length) await trx.insertInto('outcomes').values(outcomes).execute();
  await postToSite(trx, results);
}
