import { isSprint, withUnfinished } from '#protocol';
import { scoresOf, type Database } from './database.js';
import { updateStanding } from './play/standings.js';

/** Takes topped-out sprints out of the statistics, and ranks unchecked bests last. It must run in a transaction. */
export async function upgradeFrom1(db: Database): Promise<void> {
  const standings = await db.standings
    .filter((standing) => isSprint(standing) || standing.best?.checked === false)
    .toArray();
  for (const standing of standings) {
    const { userId, game, board } = standing;
    const scores = isSprint(standing) ? await scoresOf(db, userId, game, board).toArray() : [];
    for (const score of scores.filter(({ ranked }) => !ranked)) {
      await db.scores.put(withUnfinished(score));
      // Checking it again gives the rules' own words, also for one that has marks.
      const { record } = (await db.records.get(score.id)) ?? {};
      if (record) await db.pending.put({ id: score.id, userId, game, at: score.at, record });
    }
    await updateStanding(db, standing);
  }
}
