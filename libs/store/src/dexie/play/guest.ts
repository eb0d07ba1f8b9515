import { GUEST, type Score } from '#protocol';
import { scoresOf } from '../database.js';
import type { Local } from '../local.js';

export function guestScoresSince({ db }: Local, since: number): Promise<Score[]> {
  return scoresOf(db, GUEST)
    .filter(({ at }) => at >= since)
    .toArray();
}

/** Those that wait for their check count too. */
export async function countGuestScores(local: Local, since: number): Promise<number> {
  const waiting = local.db.pending.where({ userId: GUEST }).filter(({ at }) => at >= since);
  return (await guestScoresSince(local, since)).length + (await waiting.count());
}
