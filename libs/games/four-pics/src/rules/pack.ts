import { ensure, LIMITS } from 'parlour/core';
import { FIRST_SPELLING, leftAfter, lettersOf, SPELLING, storedForm } from './letters.js';

export interface Picture {
  /** An address. `asset:name#2` is the third of four that lie side by side in one of the game's files. */
  src: string;
  /** Read aloud, and shown if the picture fails to load. */
  alt: string;
}

export interface Puzzle {
  /** In capitals. It may hold spaces, hyphens and apostrophes, which take no box. */
  answer: string;
  hint: string;
  /** From 1, easy, to 3, hard. */
  grade: number;
  pictures: Picture[];
  /** Other words that suit the pictures. No bank can spell them. */
  rivals?: string[];
  /** In a record: the tiles as they were dealt, with spaces between. */
  bank?: string;
}

export interface Pack {
  format: 1;
  title: string;
  /** The language of the answers, as a tag such as `tr`. */
  lang?: string;
  puzzles: Puzzle[];
  /** In a record: the fingerprint of the own pack that its puzzles came from. */
  source?: number;
}

export interface BuiltInPack extends Pack {
  /** For each released edition, each grade's answers in order, with white space between. */
  editions: string[][];
  /** The packs of the other languages, by their tags. */
  languages?: Record<string, BuiltInPack>;
}

/** An address that starts so is a name for the element's `asset()`. */
export const GAME_FILE = 'asset:';

export const MOST_PICTURES = 4;
const MOST_LETTERS = 20;

function readText(given: unknown, field: string, required?: boolean): string {
  const text = typeof given === 'number' ? String(given) : (given ?? '');
  ensure(
    typeof text === 'string' && text.length <= LIMITS.text && (!required || text.trim()),
    `${field} must be text of 1 to ${LIMITS.text} characters.`,
  );
  return text.trim();
}

function readPicture(given: Partial<Picture> | null, where: string): Picture {
  const src = given?.src;
  ensure(typeof src === 'string' && src.trim(), `${where}: "src" must be an address.`);
  return { src: src.trim(), alt: readText(given!.alt, `${where}: "alt"`, true) };
}

function readPuzzle(given: Partial<Puzzle> | null, index: number, lang?: string): Puzzle {
  const { hint, grade = 1, pictures, rivals, bank } = given ?? {};
  const written = readText(given?.answer, `puzzle ${index + 1}: "answer"`, true);
  const answer = storedForm(written, lang).replace(/\s+/g, ' ');
  const puzzle = `puzzle ${index + 1} (${written})`;
  const field = (name: keyof Puzzle): string => `${puzzle}: "${name}"`;
  ensure(
    /^[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Join_C} '’·・׳״־་-]*$/u.test(answer) &&
      lettersOf(answer).length <= MOST_LETTERS,
    `${field('answer')} must be 1 to ${MOST_LETTERS} letters or digits.`,
  );
  ensure(/^[123]$/.test(String(grade)), `${field('grade')} must be 1, 2 or 3.`);
  ensure(
    Array.isArray(pictures) && pictures.length && pictures.length <= MOST_PICTURES,
    `${field('pictures')} must be a list of 1 to ${MOST_PICTURES}.`,
  );
  ensure(
    !rivals || (Array.isArray(rivals) && rivals.length <= 20),
    `${field('rivals')} must be a list of up to 20.`,
  );
  // A record's bank has the tiles of the version that dealt it.
  ensure(
    !bank ||
      [FIRST_SPELLING, SPELLING].some((spelling) =>
        leftAfter(lettersOf(readText(bank, field('bank')), spelling), answer, spelling),
      ),
    `${field('bank')} must be able to spell the answer.`,
  );
  return {
    answer,
    hint: readText(hint, field('hint')),
    grade: Number(grade),
    pictures: Array.from(pictures, (picture, place) =>
      readPicture(picture, `${puzzle}, picture ${place + 1}`),
    ),
    ...(rivals && { rivals: rivals.map((rival) => readText(rival, field('rivals'), true)) }),
    ...(bank && { bank }),
  };
}

function parseJson(text: string): unknown {
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Error(`it is not valid JSON (${(error as Error).message}).`, { cause: error });
  }
}

/** Checks a pack, or its JSON text, and gives a clean copy. Throws, naming the puzzle and the field. */
export function readPack(given: unknown): Pack {
  const isText = typeof given === 'string';
  ensure(
    (isText ? given : JSON.stringify(given)).length <= LIMITS.size,
    'it must be 5 MB or less.',
  );
  const { format, title, lang, puzzles, source } = ((isText ? parseJson(given) : given) ??
    {}) as Partial<Pack>;
  ensure(String(format) === '1', '"format" must be 1.');
  ensure(Array.isArray(puzzles) && puzzles.length, '"puzzles" must be a list of at least 1.');
  // Packs could once hold anything under this name, and must still open.
  const isTag = typeof lang === 'string' && /^[a-z]{2,8}([-_]\w{1,8}){0,4}$/i.test(lang);
  const tag = isTag ? lang.replaceAll('_', '-') : undefined;
  return {
    format: 1,
    title: readText(title, '"title"'),
    ...(tag && { lang: tag }),
    puzzles: Array.from(puzzles, (puzzle, index) => readPuzzle(puzzle, index, tag)),
    ...(Number.isInteger(source) && { source }),
  };
}
