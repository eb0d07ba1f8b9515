// Tells a row of headings from a row of items.
import type { Line } from '#sheets';
import { folded } from './folded.js';

/** The languages that a set is offered, and that a heading may name. */
export const LANGUAGES = (
  'af am ar bg bn ca cs cy da de el en es et eu fa fi fil fr ga gd gl gu he hi hr hu hy id is it ja ka ' +
  'kk ko la lt lv mi ml mr ms mt nb ne nl pa pl pt ro ru sk sl so sq sr sv sw ta te th tr uk ur vi zh zu'
).split(' ');

/** The languages in which headings are known. */
const WRITTEN_IN = ['en', 'es', 'fr', 'de', 'pt', 'it', 'uk', 'tr'];

const HEADING_WORDS = new Set(
  `word term vocabulary vocab front back side left right question answer correct wrong translation meaning
  definition hint clue picture image photo file sound audio note example category topic source target item
  prompt column no nr # id number country capital
  palabra termino pregunta respuesta traduccion significado definicion pista imagen foto sonido
  mot terme reponse traduction indice recto verso son
  wort begriff frage antwort ubersetzung bedeutung hinweis bild ton vokabel
  palavra pergunta resposta traducao dica imagem som parola domanda risposta traduzione immagine
  слово питання відповідь переклад kelime soru cevap resim`.split(/\s+/),
);

let languageNames: Map<string, string> | undefined;

/** The language that a heading names, as `es` for "Spanish", "Español" or "Spanish word". */
export function languageOf(heading: string): string | undefined {
  languageNames ??= new Map(
    LANGUAGES.flatMap((tag) =>
      [tag, navigator.language, ...WRITTEN_IN].map((writtenIn): [string, string] => [
        folded(new Intl.DisplayNames(writtenIn, { type: 'language' }).of(tag)!),
        tag,
      ]),
    ),
  );
  const words = folded(heading).split(' ');
  return words.length > 3 ? undefined : words.map((word) => languageNames!.get(word)).find(Boolean);
}

function isHeading(cell: string): boolean {
  const words = cell === '#' ? [cell] : folded(cell).split(' ');
  const isKnown = (word: string): boolean =>
    HEADING_WORDS.has(word) || HEADING_WORDS.has(word.replace(/s$/, ''));
  const named = words.filter((word) => !/^(\d|[a-d])$/.test(word));
  return !!languageOf(cell) || (named.length > 0 && named.every(isKnown));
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
