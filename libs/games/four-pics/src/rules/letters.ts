/** One form for every case and Unicode spelling. Lower case comes first, so that ẞ and ß both give SS. */
export const capitals = (text: string): string =>
  text.normalize('NFKC').toLowerCase().toUpperCase().normalize();

/** A text's tiles: each letter or digit with its marks. Spaces and punctuation take none. */
export const lettersOf = (text: string): string[] =>
  capitals(text).match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];

/** Unicode does not count a stroke as an accent, but people do. */
const STROKED: Record<string, string> = { Ł: 'L', Ø: 'O', Đ: 'D' };

/** Capitals without their accents. Marks that are vowels, as in Hindi or Thai, stay. */
export const unaccented = (text: string): string =>
  text.normalize('NFD').replace(/[\u0300-\u036f]|[ŁØĐ]/g, (mark) => STROKED[mark] ?? '');

/** What two spellings of one word have in common. */
export const plain = (text: string): string => unaccented(lettersOf(text).join(''));

/** The tiles that are left after spelling a word, or `null` if they cannot spell it. */
export function leftAfter(tiles: string[], word: string): string[] | null {
  const left = [...tiles];
  for (const letter of lettersOf(word)) {
    const tile = left.indexOf(letter);
    if (tile < 0) return null;
    left.splice(tile, 1);
  }
  return left;
}
