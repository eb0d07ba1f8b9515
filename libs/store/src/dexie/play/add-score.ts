import type { Score } from '#protocol';
import type { GameRecord } from 'parlour/core';
import type { Database } from '../database.js';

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
  if (!first) await db.noteChange?.({ kind: 'daily', userId, game, id: date });
  return !first || first.roundId === roundId;
}

/** Adds a score unless its round is there already. The caller's transaction must then `updateStanding`. */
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

/** Where two tabs or devices play one round to different ends, the second is kept too, as if its player had undone the first. */
export function secondEnding(
  id: string,
  record: GameRecord,
  score: number,
): { id: string; record: GameRecord } {
  const marks = [...new Set([...record.marks, 'undo' as const])];
  return { id: `${id.slice(0, 150)}/${score}`, record: { ...record, marks } };
}
