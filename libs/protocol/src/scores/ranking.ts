import type { Score, Standing } from '../files/rows.js';
import { GUEST } from '../reserved-ids.js';

/** Lower is better, whichever way the game counts. */
export const rankOf = ({ order, score }: Pick<Score, 'order' | 'score'>): number =>
  order === 'low' ? score : 0 - score;

/** A checked score is better than any unchecked one, which may be made up. A guest has nobody to outrank. */
export const isBetter = (score: Score, other: Score): boolean =>
  score.checked === other.checked || score.userId === GUEST
    ? rankOf(score) < rankOf(other)
    : score.checked;

/** Sums up one player's scores on one board. They come oldest first, and there is at least one. */
export function standingOf(scores: Score[]): Standing {
  const { userId, game, board, at: lastAt } = scores.at(-1)!;
  let best: Score | undefined;
  for (const score of scores) if (score.ranked && (!best || isBetter(score, best))) best = score;
  const finished = scores.filter(({ unfinished }) => !unfinished);
  return {
    userId,
    game,
    board,
    plays: scores.length,
    ...(finished.length && {
      mean: finished.reduce((sum, { score }) => sum + score / finished.length, 0),
    }),
    lastAt,
    ...(best && { best: { id: best.id, score: best.score, at: best.at, checked: best.checked } }),
    ...(best && userId !== GUEST && { rank: best.checked ? rankOf(best) : [rankOf(best)] }),
  };
}

/** In place of a round's id, for a daily try that was given up. */
export const GIVEN_UP = 'given-up';

/** The report of such a game does not show what its player knew. */
export const wasHelped = ({ marks }: Pick<Score, 'marks'>): boolean =>
  marks.some((mark) => ['undo', 'hint', 'autoplay'].includes(mark));
