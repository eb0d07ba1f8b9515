import { isBetter, rankOf, type Score } from '#protocol';
import { sql } from 'kysely';
import { inEnglish, type GameRecord } from 'parlour/core';
import { phraseColumn } from '../database/phrases.js';
import type { Db } from '../database/tables.js';

export interface NewScore {
  score: Score;
  record?: GameRecord;
}

/** One row for each key, in the keys' order: two processes that take their locks alike cannot deadlock. */
function oneEach(scores: Score[], keyOf: (score: Score) => string[]): Score[] {
  const best = new Map<string, Score>();
  for (const score of scores) {
    const key = JSON.stringify(keyOf(score));
    if (!best.has(key) || isBetter(score, best.get(key)!)) best.set(key, score);
  }
  return [...best.keys()].sort().map((key) => best.get(key)!);
}

/** Notes a finished try at a daily game, and says whether it is the player's first: the one that counts. */
async function isFirstTry(trx: Db, { id, userId, game, daily }: Score): Promise<boolean> {
  const { roundId } = await trx
    .insertInto('dailyTries')
    .values({ userId, game, date: daily!, roundId: id, finished: 1 })
    .onConflict((clash) => clash.columns(['userId', 'game', 'date']).doUpdateSet({ finished: 1 }))
    .returning('roundId')
    .executeTakeFirstOrThrow();
  return roundId === id;
}

/** A file's phrase is believed only as far as it says what the board's label does. */
const translates = ({ labelPhrase }: Score, label: string): boolean =>
  !!labelPhrase && inEnglish(labelPhrase) === label;

/** Only a replay may say anew what a known board is called, what it counts, and which way. */
async function addBoards(trx: Db, scores: Score[]): Promise<void> {
  for (const score of oneEach(scores, ({ game, board }) => [game, board])) {
    const { game, board, label, order, unit, daily = null } = score;
    const labelPhrase = phraseColumn(score.labelPhrase);
    // Reading first spares a busy board's row a lock at every score.
    const known = await trx
      .selectFrom('boards')
      .select(['label', 'labelPhrase', 'order', 'unit'])
      .where('game', '=', game)
      .where('board', '=', board)
      .executeTakeFirst();
    const same = known?.label === label && known.order === order && known.unit === unit;
    if (same && (!labelPhrase || labelPhrase === known.labelPhrase)) continue;
    const gainsPhrase = same && !known.labelPhrase && translates(score, label);
    if (known && !score.checked && !gainsPhrase) continue;
    await trx
      .insertInto('boards')
      .values({ game, board, label, labelPhrase, order, unit, daily })
      .onConflict((clash) =>
        clash.columns(['game', 'board']).doUpdateSet({ label, labelPhrase, order, unit }),
      )
      .execute();
  }
}

async function addTries(trx: Db, scores: Score[]): Promise<void> {
  const tries = scores.flatMap(({ id: scoreId, report, time = null }) => {
    // A stranger's rules, or a file, can name anything as the set.
    if (!report || !/^[\w-]+$/.test(report.set)) return [];
    const practice = +!!report.practice;
    return { scoreId, setId: report.set, practice, time, report: JSON.stringify(report) };
  });
  if (tries.length) await trx.insertInto('tries').values(tries).execute();
}

async function raiseBests(trx: Db, ranked: Score[]): Promise<void> {
  const bests = oneEach(ranked, ({ userId, game, board }) => [userId, game, board]).map((best) => {
    const { id: scoreId, userId, game, board, score, at } = best;
    return {
      userId,
      game,
      board,
      scoreId,
      score,
      at,
      unchecked: +!best.checked,
      rank: rankOf(best),
    };
  });
  if (!bests.length) return;
  await trx
    .insertInto('bests')
    .values(bests)
    .onConflict((clash) =>
      clash
        .columns(['userId', 'game', 'board'])
        .doUpdateSet(({ ref }) => ({
          scoreId: ref('excluded.scoreId'),
          score: ref('excluded.score'),
          unchecked: ref('excluded.unchecked'),
          rank: ref('excluded.rank'),
          at: ref('excluded.at'),
        }))
        .where(
          sql<boolean>`(excluded.unchecked, excluded.rank, excluded.at) < (bests.unchecked, bests.rank, bests.at)`,
        ),
    )
    .execute();
}

/**
 * Adds up to a few hundred scores, oldest first. Gives each as it was kept, or nothing for one whose
 * id was there already. It must run in a transaction.
 */
export async function addScores(trx: Db, given: NewScore[]): Promise<(Score | undefined)[]> {
  const scores: Score[] = [];
  for (const { score } of given) {
    const counts = !score.daily || (await isFirstTry(trx, score));
    scores.push({ ...score, ranked: score.ranked && counts });
  }
  const inserted = await trx
    .insertInto('scores')
    .values(
      scores.map(({ label, labelPhrase, order, unit, daily, report, time, ...score }) => ({
        ...score,
        ranked: +score.ranked,
        checked: +score.checked,
        refereed: +!!score.refereed,
        pinned: +score.pinned,
        marks: JSON.stringify(score.marks),
        unfinished: score.unfinished ?? null,
        unfinishedPhrase: phraseColumn(score.unfinishedPhrase),
      })),
    )
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .execute();
  // Of two with one id, the first went in.
  const fresh = new Set(inserted.map(({ id }) => id));
  const kept = scores.map((score) => (fresh.delete(score.id) ? score : undefined));
  const added = kept.filter((score) => !!score);
  if (!added.length) return kept;

  const records = given.flatMap(({ score: { id }, record }, at) =>
    kept[at] && record ? { id, record: JSON.stringify(record) } : [],
  );
  if (records.length) await trx.insertInto('records').values(records).execute();
  await addTries(trx, added);
  await addBoards(trx, added);
  await raiseBests(
    trx,
    added.filter(({ ranked }) => ranked),
  );
  return kept;
}
