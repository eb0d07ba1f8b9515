import { LIMITS } from 'parlour/core';
import { capitals, leftAfter, lettersOf } from './letters.js';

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
  puzzles: Puzzle[];
  /** In a record: the fingerprint of the own pack that its puzzles came from. */
  source?: number;
}

const MOST_LETTERS = 20;

function demand(holds: unknown, field: string, allowed: string): asserts holds {
  if (!holds) throw new Error(`${field} must be ${allowed}.`);
}

function readText(given: unknown, field: string, required?: boolean): string {
  const text = typeof given === 'number' ? String(given) : (given ?? '');
  demand(
    typeof text === 'string' && text.length <= LIMITS.text && (!required || text.trim()),
    field,
    `text of 1 to ${LIMITS.text} characters`,
  );
  return text.trim();
}

function readPicture(given: Partial<Picture> | null, where: string): Picture {
  const src = given?.src;
  demand(typeof src === 'string' && src.trim(), `${where}: "src"`, 'an address');
  return { src: src.trim(), alt: readText(given!.alt, `${where}: "alt"`, true) };
}

function readPuzzle(given: Partial<Puzzle> | null, index: number): Puzzle {
  const { hint, grade = 1, pictures, rivals, bank } = given ?? {};
  const written = readText(given?.answer, `puzzle ${index + 1}: "answer"`, true);
  const answer = capitals(written).replace(/\s+/g, ' ');
  const puzzle = `puzzle ${index + 1} (${written})`;
  const field = (name: keyof Puzzle): string => `${puzzle}: "${name}"`;
  demand(
    /^[\p{L}\p{N}][\p{L}\p{N}\p{M} '’-]*$/u.test(answer) &&
      lettersOf(answer).length <= MOST_LETTERS,
    field('answer'),
    `1 to ${MOST_LETTERS} letters or digits`,
  );
  demand(/^[123]$/.test(String(grade)), field('grade'), '1, 2 or 3');
  demand(Array.isArray(pictures) && pictures.length === 4, field('pictures'), 'a list of 4');
  demand(
    !rivals || (Array.isArray(rivals) && rivals.length <= 20),
    field('rivals'),
    'a list of up to 20',
  );
  demand(
    !bank || leftAfter(lettersOf(readText(bank, field('bank'))), answer),
    field('bank'),
    'able to spell the answer',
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
  demand((isText ? given : JSON.stringify(given)).length <= LIMITS.size, 'it', '5 MB or less');
  const { format, title, puzzles, source } = ((isText ? parseJson(given) : given) ??
    {}) as Partial<Pack>;
  demand(String(format) === '1', '"format"', '1');
  demand(Array.isArray(puzzles) && puzzles.length, '"puzzles"', 'a list of at least 1');
  return {
    format: 1,
    title: readText(title, '"title"'),
    puzzles: Array.from(puzzles, readPuzzle),
    ...(Number.isInteger(source) && { source }),
  };
}
