import { readPhrase } from '#protocol';
import type { Phrase } from 'parlour/core';

export const phraseColumn = (said: Phrase | undefined): string | null =>
  said ? JSON.stringify(said) : null;

/** A restored backup's rows were not checked, and a bad phrase must not cost its row. */
export function phraseIn(column: string | null): Phrase | undefined {
  try {
    return column ? readPhrase(JSON.parse(column)) : undefined;
  } catch {
    return undefined;
  }
}
