/** Letters that keyboards and people put for one another. */
const ALIKE: Record<string, string> = {
  ı: 'i',
  і: 'i',
  ß: 'ss',
  ة: 'ه',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
};

/** Katakana as hiragana. */
export const inHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** A header or a role without its case, width, accents, spaces, apostrophes or other punctuation. */
export function wordKey(text: string): string {
  return (
    inHiragana(text.slice(0, 100).normalize('NFKD').toLowerCase())
      // Devanagari's vowel signs are marks too, and tell पिता, a father, from पता, an address.
      .replace(/[^\p{L}\p{N}\u0900-\u0903\u093e-\u094d]|\p{Lm}/gu, '')
      .replace(/./gu, (letter) => ALIKE[letter] ?? letter)
      // Schueler for Schüler.
      .replace(/([aou])e/g, '$1')
  );
}

/** The keys of words that are listed with commas. */
export const keysOf = (words: string): string[] => words.split(',').map(wordKey);

/** A remark in brackets, such as Google's `[Required]`, is no part of a word. */
export const withoutRemarks = (text: string): string =>
  text
    .slice(0, 100)
    .normalize('NFKC')
    .replace(/\[.*?\]|\(.*?\)|【.*?】/g, '');

/** Finds what a text stands for, in a table of words that are listed with commas. */
export function wordFinder<Sense extends string>(
  table: Record<Sense, string>,
): (key: string) => Sense | undefined {
  const senses = new Map(
    (Object.keys(table) as Sense[]).flatMap((sense) =>
      keysOf(table[sense]).map((key) => [key, sense] as const),
    ),
  );
  return (key) => senses.get(key);
}
