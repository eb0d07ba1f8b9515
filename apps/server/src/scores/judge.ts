import { bareResult, checkClaim, type CheckedScore } from '#protocol';
import { ensure, phrase, readRecord, type GameRecord } from 'parlour/core';
import type { Game } from '../games/games.js';

const HOUR = 3_600_000;

/** A date begins this long before it does in UTC, at the earliest. */
const EARLIEST_ZONE = 14 * HOUR;

/** After a date's start in UTC: the day in the last zone, and three more for a device that was offline. */
const DAILY_RANKS_FOR = (36 + 72) * HOUR;

export const hasBegun = (date: string): boolean => Date.parse(date) - EARLIEST_ZONE <= Date.now();

/** Anyone can rehearse an old day's deal. */
export const stillRanks = (date: string): boolean =>
  Date.now() < Date.parse(date) + DAILY_RANKS_FOR;

export interface Report {
  id: string;
  record?: unknown;
  score?: number;
}

/** What a reported game is worth. Only a game without rules is taken at its word, and only for its number. */
export async function judge(
  { manifest, verify }: Game,
  { id, record: given, score }: Report,
): Promise<{ checked: CheckedScore; record?: GameRecord }> {
  const { id: game, rules, ranking } = manifest;
  if (!rules) {
    ensure(ranking, phrase('This game has no scores.'), 'bad-result');
    ensure(score !== undefined, 'A game without rules must give its "score".', 'bad-result');
    return {
      checked: await checkClaim({ id, game, fallback: bareResult(score, ranking) }, verify),
    };
  }
  ensure(given, 'A score in this game needs its "record".', 'bad-result');
  const record = readRecord(given);
  const checked = await checkClaim({ id, game, record, score }, verify);
  if (checked.daily) {
    ensure(
      hasBegun(checked.daily),
      phrase('The daily game of {day, date} has not begun.', { day: checked.daily }),
      'bad-result',
    );
    checked.ranked &&= stillRanks(checked.daily);
  }
  return { checked, record };
}
