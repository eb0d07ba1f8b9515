// A finished round is stored as it is reported, and becomes a score once it has been checked.
import { checkClaim, isPostponed, type Claim, type Verifier } from '#protocol';
import type { KeptScore } from '../../player-data.js';
import { atomically, scoresOf, type Database } from '../database.js';
import { SCORES } from '../tables.js';
import { addScore, noteDailyTry, secondEnding } from './add-score.js';
import { noteRound, takeOutRound, type Slot } from './saved-rounds.js';
import { updateStanding } from './standings.js';

/** Stores a finished round in the place of its save, and gives its id. It must run inside a transaction. */
export async function addPending(
  db: Database,
  slot: Slot,
  claim: Claim,
  at: number,
): Promise<string> {
  const { userId } = slot;
  const { id, game, score } = claim;
  const record = claim.record && (await takeOutRound(db, slot, { id, record: claim.record }));
  if (record) await noteRound(db, slot);
  const earlier = (await db.scores.get(id)) ?? (await db.pending.get(id));
  if (!earlier) {
    if (record?.daily) await noteDailyTry(db, userId, game, record.daily, id, false);
    await db.pending.add({ ...claim, record, userId, at });
    await db.noteChange?.({ kind: 'score', userId, game, id, record, score });
    return id;
  }
  if (!record || score === undefined || score === earlier.score) return id;
  return addPending(db, slot, { ...claim, ...secondEnding(id, record, score) }, at);
}

async function keptScore(db: Database, id: string): Promise<KeptScore | undefined> {
  const score = await db.scores.get(id);
  if (!score) return undefined;
  const { userId, game, board } = score;
  const isBest = (await db.standings.get([userId, game, board]))?.best?.id === id;
  const rivals = scoresOf(db, userId, game, board).filter(
    (other) => other.ranked && other.id !== id,
  );
  return { ...score, newBest: isBest && !!(await rivals.first()) };
}

export async function checkPending(
  db: Database,
  id: string,
  verify: Verifier,
): Promise<KeptScore | undefined> {
  const claim = await db.pending.get(id);
  const checked =
    claim &&
    (await checkClaim(claim, verify).catch(async (error) => {
      if (!isPostponed(error)) await db.pending.delete(id);
      throw error;
    }));
  return atomically(db, SCORES, async () => {
    // Read again, since a guest's round may have got an owner meanwhile.
    const pending = await db.pending.get(id);
    if (checked && pending) {
      const { userId, at, record } = pending;
      await db.pending.delete(id);
      // A score that is there already was only to be looked at again, after an upgrade.
      if (!(await addScore(db, { ...checked, userId, at }, record)))
        await db.scores.update(id, {
          unfinished: checked.unfinished,
          unfinishedPhrase: checked.unfinishedPhrase,
        });
      await updateStanding(db, { ...checked, userId });
    }
    return keptScore(db, id);
  });
}
