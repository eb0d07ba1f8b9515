/** How a text becomes tiles, and which texts are the same word. Each version of the rules has one. */
export interface Spelling {
  /** One form for every case and Unicode spelling. `lang` is a language tag, as `tr`. */
  capitals(text: string, lang?: string): string;
  /** Finds each tile in a text that is in capitals. */
  tile: RegExp;
  /** What two spellings of one word have in common. */
  plain(text: string): string;
}

/** Unicode does not count a stroke as an accent, but people do. */
const STROKED: Record<string, string> = { Ł: 'L', Ø: 'O', Đ: 'D' };

/** Capitals without their accents. Marks that are vowels, as in Hindi or Thai, stay. */
export const unaccented = (text: string): string =>
  text.normalize('NFD').replace(/[\u0300-\u036f]|[ŁØĐ]/g, (mark) => STROKED[mark] ?? '');

/** Version 1 treats every script alike. Its records need it, so it must never change. */
export const FIRST_SPELLING: Spelling = {
  // Lower case comes first, so that ẞ and ß both give SS.
  capitals: (text) => text.normalize('NFKC').toLowerCase().toUpperCase().normalize(),
  tile: /[\p{L}\p{N}]\p{M}*/gu,
  plain: (text) => unaccented(lettersOf(text, FIRST_SPELLING).join('')),
};

/** In the scripts of India, Myanmar and Cambodia, these signs join two consonants into one shape. */
const VIRAMA = '[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2]';

/** An answer as packs and records hold it. Leaderboards go by this, so it is alike in every version. */
export const storedForm = (text: string, lang = ''): string =>
  FIRST_SPELLING.capitals(
    /^(tr|az)\b/i.test(lang) ? text.normalize().replaceAll('i', 'İ') : text,
  ).replace(/[\p{Bidi_C}\u200b]/gu, '');

/** Written out, since the browsers' own locale data differ and a record must play alike in all. */
export function capitals(text: string, lang?: string): string {
  return (
    storedForm(text, lang)
      // Arabic's stretching stroke is no letter.
      .replaceAll('\u0640', '')
      // Georgian words have no capitals.
      .replace(/\p{sc=Georgian}/gu, (letter) => letter.toLowerCase())
      // The Thai and Lao vowel "am" is one sign, which NFKC splits.
      .replaceAll('\u0e4d\u0e32', '\u0e33')
      .replaceAll('\u0ecd\u0eb2', '\u0eb3')
      // Greek capitals have no stress mark.
      .normalize('NFD')
      .replace(/([Α-Ω]\u0308?)\u0301/g, '$1')
      .normalize()
  );
}

/** The start of a tile gives the start of this, which is how a tile is typed key by key. */
export const plain = (text: string): string =>
  unaccented(capitals(text).normalize('NFKD'))
    // Arabic and Hebrew are mostly written without their vowel points.
    .replace(/[^\p{L}\p{N}\p{M}]|(?=\p{M})[\u0590-\u06ff]/gu, '')
    // Arabic and Persian keyboards each have their own yeh and kaf.
    .replaceAll('\u06cc', '\u064a')
    .replaceAll('\u06a9', '\u0643');

/** In place of `plain`, where accents count. */
export const exact = (text: string): string =>
  capitals(text)
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}\p{M}]/gu, '');

export const SPELLING: Spelling = {
  capitals,
  tile: RegExp(`[\\p{L}\\p{N}]((${VIRAMA}|\\p{M}\u200d)\\p{L}|\\p{M}|\u0e33|\u0eb3)*`, 'gu'),
  plain,
};

/** A text's tiles: each letter or digit with all that is written on it. Spaces and punctuation take none. */
export const lettersOf = (text: string, { capitals, tile } = SPELLING): string[] =>
  capitals(text).match(tile) ?? [];

/** The text of a row of tiles. A non-joiner keeps two of them from reading as one. */
export const wordOf = (tiles: string[]): string =>
  tiles.reduce((word, tile) => word + (RegExp(`${VIRAMA}$`).test(word) ? '\u200c' : '') + tile, '');

/** The tiles that are left after spelling a word, or `null` if they cannot spell it. */
export function leftAfter(tiles: string[], word: string, spelling = SPELLING): string[] | null {
  const left = [...tiles];
  for (const letter of lettersOf(word, spelling)) {
    const tile = left.indexOf(letter);
    if (tile < 0) return null;
    left.splice(tile, 1);
  }
  return left;
}
