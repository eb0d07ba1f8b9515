// Tells a row of headings from a row of items.
import type { Line } from '#sheets';
import { folded } from './folded.js';
import {
  ENGLISH_HEADINGS,
  LINKING_WORDS,
  NAMING_HEADINGS,
  OTHER_HEADINGS,
} from './heading-words.js';

/** The languages that a set is offered, and that a heading may name. */
export const LANGUAGES = (
  'af am ar bg bn ca cs cy da de el en es et eu fa fi fil fr ga gd gl gu he hi hr hu hy id is it ja ka ' +
  'kk ko la lt lv mi ml mr ms mt nb ne nl pa pl pt ro ru sk sl so sq sr sv sw ta te th tr uk ur vi zh zu'
).split(' ');

/** The languages in which headings are known. */
const WRITTEN_IN = ['en', 'es', 'fr', 'de', 'pt', 'it', 'uk', 'tr', 'ar', 'hi', 'ja', 'zh'];

/** Common names that `Intl` does not give. */
const OTHER_NAMES = { en: '英文', zh: '汉语', ja: '日文', es: 'स्पेनिश स्पैनिश', hi: 'हिंदी' };

/** A text's words for looking up: apart from any number, and without Arabic's article and feminine ending. */
const wordsOf = (text: string): string[] =>
  folded(text)
    .replace(/(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])(?=\d)/gu, ' ')
    .split(' ')
    .map((word) => word.replace(/^ال|ة$/g, ''));

const HEADING_WORDS = new Set(
  [ENGLISH_HEADINGS, OTHER_HEADINGS, ...Object.values(NAMING_HEADINGS)].flatMap(wordsOf),
);
const LINKS = new Set(wordsOf(LINKING_WORDS));
const MEANINGS = Object.entries(NAMING_HEADINGS).map(
  ([meaning, words]) => [meaning, new Set(wordsOf(words))] as const,
);

const isAmong = (known: Set<string>, word: string): boolean =>
  known.has(word) || known.has(word.replace(/s$/, ''));

function namesOfLanguages(): Map<string, string> {
  const writers = [navigator.language, ...WRITTEN_IN].map(
    (writtenIn) => new Intl.DisplayNames(writtenIn, { type: 'language' }),
  );
  const named = LANGUAGES.flatMap((tag) =>
    [new Intl.DisplayNames(tag, { type: 'language' }), ...writers].map(
      (names) => [wordsOf(names.of(tag)!).join(' '), tag] as const,
    ),
  );
  const others = Object.entries(OTHER_NAMES).flatMap(([tag, names]) =>
    wordsOf(names).map((name) => [name, tag] as const),
  );
  return new Map([...named, ...others]);
}

let languageNames: Map<string, string> | undefined;

/** The language that a heading names, as `es` for "Spanish", "Español" or "Spanish word". */
export function languageOf(heading: string): string | undefined {
  languageNames ??= namesOfLanguages();
  const words = wordsOf(heading);
  return words.length > 3 ? undefined : words.map((word) => languageNames!.get(word)).find(Boolean);
}

/** What a heading in another language is in English, as `hint` for "Pista". */
export function meaningOf(heading: string): string | undefined {
  if (!isHeading(heading)) return;
  const words = wordsOf(heading);
  return MEANINGS.find(([, known]) => words.some((word) => isAmong(known, word)))?.[0];
}

function isHeading(cell: string): boolean {
  if (cell === '#' || cell === '№' || languageOf(cell)) return true;
  const named = wordsOf(cell).filter((word) => !/^(\d|[a-d])$/.test(word) && !LINKS.has(word));
  return named.length > 0 && named.every((word) => isAmong(HEADING_WORDS, word));
}

/** A heading beside its own translation, as in `picture | imagen`, may as well be an item: most cells must be headings. */
function looksLikeHeadings({ cells }: Line): boolean {
  const filled = cells.filter(Boolean);
  return filled.filter(isHeading).length * 2 > filled.length;
}

/** Whether the first line names the columns. In a set about languages, many lines look like that. */
export function startsWithHeadings([first, ...others]: Line[]): boolean {
  const next = others.slice(0, 4).filter(({ cells }) => String(cells) !== String(first.cells));
  return looksLikeHeadings(first) && next.filter(looksLikeHeadings).length * 2 <= next.length;
}
