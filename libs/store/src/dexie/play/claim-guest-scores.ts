import { GUEST } from '#protocol';
import { requireUser } from '../accounts/session.js';
import { atomically } from '../database.js';
import type { Local } from '../local.js';
import { SCORES } from '../tables.js';
import { addScore } from './add-score.js';
import { guestScoresSince } from './guest.js';
import { updateStandings } from './standings.js';

export function claimGuestScores(local: Local, since: number): Promise<void> {
  const { db } = local;
  return atomically(db, ['device', 'users', ...SCORES], async () => {
    const { id: userId } = await requireUser(local);
    const scores = await guestScoresSince(local, since);
    const claimed = scores.map((score) => ({ ...score, userId }));
    await db.pending
      .where({ userId: GUEST })
      .filter(({ at }) => at >= since)
      .modify({ userId });
    await db.scores.bulkDelete(scores.map(({ id }) => id));
    for (const score of claimed) await addScore(db, score);
    await updateStandings(db, [...scores, ...claimed]);
  });
}
