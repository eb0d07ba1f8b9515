import { plain } from '../rules/letters.js';
import type { Pack } from '../rules/pack.js';

/** The answers solved so far, by pack. */
export type Progress = Record<string, string[]>;

export interface DealtFrom {
  pack?: Pack;
  own: boolean;
}

/** An own pack goes by its title, which lasts while puzzles are added to it. */
const keyOf = ({ own, pack }: DealtFrom): string => (own ? `own ${pack!.title}` : 'built-in');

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
