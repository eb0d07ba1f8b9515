import { plain } from '../rules/letters.js';
import type { Pack } from '../rules/pack.js';
import type { PuzzleLanguage } from '../rules/puzzle-language.js';

/** The answers solved so far, by pack. */
export type Progress = Record<string, string[]>;

export interface DealtFrom {
  /** None while a built-in pack has not loaded. */
  pack?: Pack;
  /** That of a built-in pack. An own pack has none. */
  language?: PuzzleLanguage;
}

/** An own pack goes by its title, which lasts while puzzles are added to it. */
function keyOf({ language, pack }: DealtFrom): string {
  if (!language) return `own ${pack!.title}`;
  return language === 'en' ? 'built-in' : `built-in ${language}`;
}

export function solvedIn(progress: unknown, from: DealtFrom): string[] {
  const solved = (progress as Progress | undefined)?.[keyOf(from)];
  return Array.isArray(solved) ? solved : [];
}

/** Once every puzzle of the pack is solved, they all come back. */
export function withSolved(
  progress: Progress | undefined,
  from: DealtFrom,
  answer: string,
): Progress {
  const solved = new Set([...solvedIn(progress, from), answer]);
  const words = new Set([...solved].map(plain));
  const allUsed = from.pack?.puzzles.every((puzzle) => words.has(plain(puzzle.answer)));
  return { ...progress, [keyOf(from)]: allUsed ? [] : [...solved] };
}
