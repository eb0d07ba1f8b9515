import { GUEST } from '../accounts/session.js';
import { scoresOf, type Database } from '../database.js';
import type { Score } from '../rows.js';

const LATEST_RECORDS_KEPT = 20;

const rankOf = ({ order, score }: Score): number => (order === 'low' ? score : 0 - score);

/**
 * Sums up a player's scores on one board again, and drops the records that are no longer the best,
 * pinned or among the latest. It must run in the transaction that changed the scores.
 */
export async function restand(
  db: Database,
  { userId, game, board }: Pick<Score, 'userId' | 'game' | 'board'>,
): Promise<void> {
  const scores = await scoresOf(db, userId, game, board).toArray();
  const latest = scores.at(-1);
  if (!latest) return db.standings.delete([userId, game, board]);

  let best: Score | undefined;
  for (const score of scores)
    if (score.ranked && (!best || rankOf(score) < rankOf(best))) best = score;
  await db.standings.put({
    userId,
    game,
    board,
    plays: scores.length,
    mean: scores.reduce((sum, { score }) => sum + score / scores.length, 0),
    lastAt: latest.at,
    ...(best && { best: { id: best.id, score: best.score, at: best.at, checked: best.checked } }),
    ...(best && userId !== GUEST && { rank: rankOf(best) }),
  });
  const { label, order, unit, daily } = latest;
  await db.boards.put({ game, board, label, order, unit, ...(daily && { daily }) });
  const older = scores
    .slice(0, -LATEST_RECORDS_KEPT)
    .filter((score) => score !== best && !score.pinned);
  await db.records.bulkDelete(older.map(({ id }) => id));
}

/** `restand` for each board that these scores lie on, once. */
export async function restandAll(db: Database, scores: Score[]): Promise<void> {
  const boards = new Map(
    scores.map((score) => [JSON.stringify([score.userId, score.game, score.board]), score]),
  );
  for (const score of boards.values()) await restand(db, score);
}
