import {
  labelled,
  onLeaderboard,
  ParlourError,
  phrase,
  type GameRecord,
  type Phrase,
  type Result,
  type Verdict,
} from 'parlour/core';
import type { Pending, Score } from '../files/rows.js';
import { readPhrase } from '../read-phrase.js';

/**
 * Replays a record. Gives nothing for a game without rules. Throws if the record is illegal, and
 * with the code `no-rules` or `timed-out` if the rules cannot be asked just now.
 */
export type Verifier = (record: GameRecord) => Promise<Verdict | undefined>;

/** A finished round as a game or a file reports it. */
export type Claim = Omit<Pending, 'userId' | 'at'>;

export type CheckedScore = Omit<Score, 'userId' | 'at'>;

const refused = (why: Phrase): ParlourError => new ParlourError('bad-result', why);

type BoardTraits = Pick<Result, 'label' | 'labelPhrase' | 'order' | 'unit'>;

/** A board's name, and what it counts. They are copied as one, so that a phrase stays with its label. */
export function boardTraits({ label, labelPhrase, order, unit }: BoardTraits): BoardTraits {
  return { label, ...(readPhrase(labelPhrase) && { labelPhrase }), order, unit };
}

/** Replays a claim's record. A claim that cannot be replayed is taken at its word, as unchecked. */
export async function checkClaim(
  { id, game, record, score: claimed, fallback }: Claim,
  verify: Verifier,
): Promise<CheckedScore> {
  if (record && record.game !== game)
    throw refused(phrase('This score was not kept: its record is of another game.'));
  const verdict = record && (await verify(record));
  if (verdict && !verdict.over)
    throw refused(phrase('This score was not kept: its record is of an unfinished game.'));
  if (verdict && claimed !== undefined && claimed !== verdict.result.score) {
    throw refused(
      phrase('This score was not kept: its record gives {real}, not {claimed}.', {
        real: verdict.result.score,
        claimed,
      }),
    );
  }
  const result = verdict?.result ?? fallback;
  if (!result) throw refused(phrase('This score was not kept: it could not be checked.'));
  const daily = verdict ? verdict.daily : record?.daily;
  const placed = onLeaderboard(result, daily);
  const { board, score, rankable, unfinished } = placed;
  const unfinishedPhrase = unfinished && readPhrase(placed.unfinishedPhrase);
  return {
    id,
    game,
    board,
    ...boardTraits(placed),
    ...(daily && { daily }),
    ...(unfinished && { unfinished }),
    ...(unfinishedPhrase && { unfinishedPhrase }),
    ...(result.report && { report: result.report, ...(record && { time: record.time }) }),
    score,
    ranked: rankable && !unfinished,
    checked: !!verdict,
    pinned: false,
    marks: record?.marks ?? [],
  };
}

/** All that a game without rules gives is a number, so it has one leaderboard. */
export const bareResult = (score: number, order: Result['order']): Result => ({
  board: 'all',
  ...labelled(phrase('All games@@leaderboard of every round played')),
  order,
  unit: 'points',
  score,
  rankable: true,
});

/** Whether a check failed only because the rules could not be asked just now. */
export const isPostponed = (error: unknown): boolean =>
  ['no-rules', 'timed-out'].includes((error as { code?: string }).code!);
