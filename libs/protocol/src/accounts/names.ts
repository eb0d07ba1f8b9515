// Whether two names may be one person's. Case, accents and the order of words do not count.
import { searchWords } from './fields.js';

/** The same for every spelling of a name; empty for no name. */
export const nameKey = (name: string): string => searchWords(name).sort().join(' ');

/** One says nothing against the other: "Ada L" and "Lovelace, Ada", or any name and none. */
export function namesAgree(one: string, other: string): boolean {
  const within = (short: string[], long: string[]): boolean =>
    short.every((word) => long.some((whole) => whole.startsWith(word)));
  const [first, second] = [searchWords(one), searchWords(other)];
  return within(first, second) || within(second, first);
}

/** Enough where an id matches too, since a surname may change. */
export function namesOverlap(one: string, other: string): boolean {
  const words = searchWords(other);
  return namesAgree(one, other) || searchWords(one).some((word) => words.includes(word));
}
