import type { Result } from 'parlour/core';

/** Minutes, seconds and hundredths: `1:05.20`. */
export function formatTime(ms: number): string {
  const seconds = (Math.floor((ms % 60_000) / 10) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(ms / 60_000)}:${seconds}`;
}

/** A score in words, with its unit. */
export function formatScore({
  score,
  unit,
  unfinished,
}: Pick<Result, 'score' | 'unit' | 'unfinished'>): string {
  if (unfinished) return unfinished;
  if (unit === 'ms') return formatTime(score);
  return `${score.toLocaleString()} ${score === 1 ? unit.replace(/s$/, '') : unit}`;
}

/** Whether a result is better than a score on the same board. Any result beats none. */
export function beats({ score, order }: Pick<Result, 'score' | 'order'>, other?: number): boolean {
  return other === undefined || (order === 'high' ? score > other : score < other);
}
