import { inEnglish, phrase, type Phrase } from './phrase.js';
import type { Result } from './rules.js';

type Label = Pick<Result, 'label' | 'labelPhrase'>;

/** A result's `label` and `labelPhrase`, from one phrase. */
export const labelled = (labelPhrase: Phrase): Label => ({
  label: inEnglish(labelPhrase),
  labelPhrase,
});

/** A leaderboard's name, for `t`. An earlier game or row has only its English label. */
export const labelOf = ({ label, labelPhrase }: Label): Phrase => labelPhrase ?? { text: label };

/** A result on the leaderboard where it is kept: each date's daily game has one of its own. */
export function onLeaderboard(result: Result, daily?: string): Result {
  if (!daily) return result;
  const name = phrase('Daily game, {date, date}', { date: daily });
  if (!result.dailyVariant) return { ...result, board: `daily-${daily}`, ...labelled(name) };
  const both = phrase('{daily}: {board}', { daily: name, board: labelOf(result) });
  return { ...result, board: `daily-${daily}-${result.dailyVariant}`, ...labelled(both) };
}
