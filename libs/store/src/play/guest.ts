import { GUEST, requireUser } from '../accounts/session.js';
import { atomically, scoresOf } from '../database.js';
import type { Score } from '../rows.js';
import type { Store } from '../store.js';
import { addScore } from './results.js';
import { restandAll } from './standings.js';

export function guestScoresSince({ db }: Store, since: number): Promise<Score[]> {
  return scoresOf(db, GUEST)
    .filter(({ at }) => at >= since)
    .toArray();
}

/** Gives this visit's guest scores to whoever is now signed in. */
export function claimGuestScores(store: Store, since: number): Promise<void> {
  const { db } = store;
  return atomically(db, async () => {
    const { id: userId } = await requireUser(store);
    const scores = await guestScoresSince(store, since);
    const claimed = scores.map((score) => ({ ...score, userId }));
    await db.scores.bulkDelete(scores.map(({ id }) => id));
    for (const score of claimed) await addScore(db, score);
    await restandAll(db, [...scores, ...claimed]);
  });
}
