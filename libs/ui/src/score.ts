import { Language, unitText, type Result } from 'parlour/core';

/** Minutes, seconds and hundredths: `1:05.20`. */
export function formatTime(ms: number): string {
  const seconds = (Math.floor((ms % 60_000) / 10) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(ms / 60_000)}:${seconds}`;
}

/** A score in words, with its unit. A game's own unit needs the game's language. */
export function formatScore(
  result: Pick<Result, 'score' | 'unit' | 'unfinished' | 'unfinishedPhrase'>,
  language?: Pick<Language, 't'> | number,
): string {
  const { score, unit, unfinished, unfinishedPhrase } = result;
  // As a callback of `map` it gets an index, and an earlier game's `language` may be anything.
  const { t = new Language().t } = Object(language) as Partial<Language>;
  if (unfinished) return t(unfinishedPhrase ?? unfinished);
  return unit === 'ms' ? formatTime(score) : t(unitText(unit), { score });
}

/** Whether a result is better than a score on the same board. Any result beats none. */
export function beats({ score, order }: Pick<Result, 'score' | 'order'>, other?: number): boolean {
  return other === undefined || (order === 'high' ? score > other : score < other);
}
