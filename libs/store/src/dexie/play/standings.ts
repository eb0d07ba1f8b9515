import { boardTraits, standingOf, type Score } from '#protocol';
import { scoresOf, type Database } from '../database.js';

const LATEST_RECORDS_KEPT = 20;

/**
 * Sums up a player's scores on one board again, and drops the records that are no longer the best,
 * pinned or among the latest. It must run in the transaction that changed the scores.
 */
export async function updateStanding(
  db: Database,
  { userId, game, board }: Pick<Score, 'userId' | 'game' | 'board'>,
): Promise<void> {
  const scores = await scoresOf(db, userId, game, board).toArray();
  const latest = scores.at(-1);
  if (!latest) return db.standings.delete([userId, game, board]);

  const standing = standingOf(scores);
  await db.standings.put(standing);
  const { label, daily } = latest;
  // An earlier release's score has no phrase, and must not take away the board's.
  const known = await db.boards.get([game, board]);
  await db.boards.put({
    game,
    board,
    ...(known?.label === label && boardTraits(known)),
    ...boardTraits(latest),
    ...(daily && { daily }),
  });
  const older = scores
    .slice(0, -LATEST_RECORDS_KEPT)
    .filter((score) => score.id !== standing.best?.id && !score.pinned);
  await db.records.bulkDelete(older.map(({ id }) => id));
}

/** `updateStanding` for each board that these scores lie on, once. */
export async function updateStandings(db: Database, scores: Score[]): Promise<void> {
  const boards = new Map(
    scores.map((score) => [JSON.stringify([score.userId, score.game, score.board]), score]),
  );
  for (const score of boards.values()) await updateStanding(db, score);
}
