import { causeOf } from '#store';
import { formatScore } from '#ui';
import { labelOf, type Result } from 'parlour/core';
import { language, languageOf, t } from '../state/language.js';

/** An error in words for a player. */
export const explain = (error: unknown): string => t(causeOf(error));

/** A leaderboard's name, in its game's words. */
export const boardName = (
  board: { game: string } & Pick<Result, 'label' | 'labelPhrase'>,
): string => languageOf(board.game).t(labelOf(board));

/** A score with its unit, in its game's words. */
export const scoreText = (score: { game: string } & Parameters<typeof formatScore>[0]): string =>
  formatScore(score, languageOf(score.game));

export const numberText = (number: number, options?: Intl.NumberFormatOptions): string =>
  number.toLocaleString(language.locale, options);

function dateText(time: number, more?: Intl.DateTimeFormatOptions): string {
  const thisYear = new Date(time).getFullYear() === new Date().getFullYear();
  const year = thisYear ? undefined : 'numeric';
  return (
    new Date(time)
      .toLocaleString(language.locale, { day: 'numeric', month: 'short', year, ...more })
      // A line may break between the day and the time, and nowhere else.
      .replace(/(?<!,) /g, '\u00a0')
  );
}

export const shortDate = (time: number): string => dateText(time);

export const dateAndTime = (time: number): string =>
  dateText(time, { hour: 'numeric', minute: '2-digit' });
