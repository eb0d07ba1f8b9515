// Whether two names may be one person's. Case, accents and the order of words do not count.

/** The vowel signs of Indian scripts are no accents: राम is not रमा. Turkish ı is I in capitals. */
export const nameWords = (name: string): string[] =>
  name
    .normalize('NFKD')
    .replace(/(?![\u0900-\u0dff])\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The same for every spelling of a name; empty for no name. */
export const nameKey = (name: string): string => nameWords(name).sort().join(' ');

/** One says nothing against the other: "Ada L" and "Lovelace, Ada", or any name and none. */
export function namesAgree(one: string, other: string): boolean {
  const within = (short: string[], long: string[]): boolean =>
    short.every((word) => long.some((whole) => whole.startsWith(word)));
  const [first, second] = [nameWords(one), nameWords(other)];
  return within(first, second) || within(second, first);
}

/** Enough where an id matches too, since a surname may change. */
export function namesOverlap(one: string, other: string): boolean {
  const words = nameWords(other);
  return namesAgree(one, other) || nameWords(one).some((word) => words.includes(word));
}
