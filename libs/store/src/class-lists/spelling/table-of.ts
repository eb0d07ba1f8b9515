/** A table from entries such as `жzh`: what is not in A–Z, and then how it is spelt. */
export const tableOf = (entries: string): Map<string, string> =>
  new Map(Array.from(entries.matchAll(/([^\sa-z]+)([a-z]*)/g), ([, from, to]) => [from, to]));

/** Spells each letter that a table has, and leaves the others. */
export const spellBy = (table: Map<string, string>, text: string): string =>
  text.replace(/./gu, (letter) => table.get(letter) ?? letter);
