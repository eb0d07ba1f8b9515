import {
  checkClaim,
  GUEST,
  withUnfinished,
  type Pending,
  type Row,
  type Score,
  type Verifier,
} from '#protocol';
import { ParlourError, phrase, phraseOf, type Phrase } from 'parlour/core';
import type { NewScore } from '../scores/add-scores.js';

export interface Played {
  scores: Score[];
  records: Row<'records'>[];
  pending: Pending[];
}

/**
 * A static portal's scores, oldest first, with the rounds that waited for their check. With
 * `believed`, its own checks stand. Otherwise each is replayed, and one with no record is unchecked.
 */
export async function readScores(
  { scores, records, pending }: Played,
  verify: Verifier,
  believed: boolean,
): Promise<{ accepted: NewScore[]; refused: Phrase[] }> {
  const recordOf = new Map(records.map(({ id, record }) => [id, record]));
  const accepted: NewScore[] = [];
  const refused: Phrase[] = [];

  async function check(claim: Pending, earlier?: Score): Promise<void> {
    try {
      const { ranked = true, pinned = false } = earlier ?? {};
      const checked = await checkClaim(claim, verify);
      const score = { ...checked, ranked: checked.ranked && ranked, pinned };
      accepted.push({
        score: { ...score, userId: claim.userId, at: claim.at },
        record: claim.record,
      });
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      refused.push(
        phrase('A score in {game}: {cause}', { game: claim.game, cause: phraseOf(error) }),
      );
    }
  }

  for (const score of scores.map(withUnfinished)) {
    const record = recordOf.get(score.id);
    if (believed || !record)
      accepted.push({ score: { ...score, checked: believed && score.checked }, record });
    else await check({ ...score, record, fallback: { ...score, rankable: score.ranked } }, score);
  }
  const ids = new Set(scores.map(({ id }) => id));
  for (const round of pending) if (!ids.has(round.id)) await check(round);

  for (const { score } of accepted) {
    score.at = Math.min(score.at, Date.now());
    score.refereed = false;
    // A guest was on no leaderboard there either.
    score.ranked &&= score.userId !== GUEST;
  }
  return { accepted: accepted.sort((a, b) => a.score.at - b.score.at), refused };
}
