import { ParlourError, type GameRecord, type Result } from 'parlour/core';
import type { Database } from '../database.js';
import type { Score } from '../rows.js';
import type { Verifier } from '../store.js';

/** A finished round as a game or a file reports it. */
export interface Claim {
  id: string;
  game: string;
  record?: GameRecord;
  /** The score that it is said to have. */
  score?: number;
  /** What stands, as unchecked, if there is no replay to be had. */
  fallback?: Result;
}

export type Judged = Omit<Score, 'userId' | 'at'>;

const refused = (cause: string): ParlourError =>
  new ParlourError('bad-result', `This score was not kept: ${cause}.`);

/** Replays a claim's record. A claim that cannot be replayed is taken at its word, as unchecked. */
export async function judge(
  { id, game, record, score: claimed, fallback }: Claim,
  verify: Verifier,
): Promise<Judged> {
  if (record && record.game !== game) throw refused('its record is of another game');
  const verdict = record && (await verify(record));
  if (verdict && !verdict.over) throw refused('its record is of an unfinished game');
  if (verdict && claimed !== undefined && claimed !== verdict.result.score) {
    throw refused(`its record gives ${verdict.result.score}, not ${claimed}`);
  }
  const result = verdict?.result ?? fallback;
  if (!result) throw refused('it could not be checked');
  const { order, unit, score, rankable } = result;
  const daily = verdict ? verdict.daily : record?.daily;
  return {
    id,
    game,
    ...(daily
      ? { board: `daily-${daily}`, label: `Daily game, ${daily}`, daily }
      : { board: result.board, label: result.label }),
    order,
    unit,
    score,
    // A record that only says that it is the daily game has a seed that anyone could know.
    ranked: rankable && daily === record?.daily,
    checked: !!verdict,
    pinned: false,
    marks: record?.marks ?? [],
  };
}

/** Notes a try at a daily game, and says whether it is the player's first: the one that counts. */
export async function noteDailyTry(
  db: Database,
  userId: string,
  game: string,
  date: string,
  roundId: string,
  finished: boolean,
): Promise<boolean> {
  const first = await db.dailyTries.get([userId, game, date]);
  if (!first || (finished && !first.finished))
    await db.dailyTries.put({ userId, game, date, roundId: first?.roundId ?? roundId, finished });
  return !first || first.roundId === roundId;
}

/** Adds a score unless its round is there already. The caller's transaction must then `restand`. */
export async function addScore(
  db: Database,
  given: Score,
  record?: GameRecord,
): Promise<Score | undefined> {
  const { id, userId, game, daily } = given;
  if (await db.scores.get(id)) return;
  const counts = !daily || (await noteDailyTry(db, userId, game, daily, id, true));
  const score = { ...given, ranked: given.ranked && counts };
  await db.scores.add(score);
  if (record) await db.records.put({ id, record });
  return score;
}
