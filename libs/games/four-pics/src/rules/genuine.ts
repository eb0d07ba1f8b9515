import type { Draw } from 'parlour/core';
import { FEWEST_TILES } from './bank.js';
import { pickPuzzles } from './draw.js';
import { lettersOf } from './letters.js';
import type { FourPicsOptions } from './options.js';
import type { BuiltInPack, Puzzle } from './pack.js';

const answersOf = (puzzles: Pick<Puzzle, 'answer'>[]): string[] =>
  puzzles.map(({ answer }) => answer);

const picturesOf = ({ pictures }: Puzzle): string =>
  pictures
    .map(({ src }) => src)
    .sort()
    .join();

/** Whether a record's puzzles are those of its language's built-in pack, and in a daily game the ones that some edition deals that day. */
export function genuine(
  { pack, levels, set }: FourPicsOptions,
  english: BuiltInPack,
  dailyRandom?: () => Draw,
): boolean {
  // An own pack or a set is not here to compare with. It has a leaderboard of its own.
  if (set || pack!.source !== undefined) return !dailyRandom;
  const { puzzles, lang } = pack!;
  const builtIn = [english, ...Object.values(english.languages ?? {})].find(
    (other) => other.lang === lang,
  );
  if (!builtIn) return false;
  const editions = builtIn.editions.map((grades) =>
    grades.flatMap((answers, index) =>
      answers.split(/\s+/).map((answer) => ({ answer, grade: index + 1 })),
    ),
  );
  const isReal = (puzzle: Puzzle): boolean => {
    const current = builtIn.puzzles.find(({ answer }) => answer === puzzle.answer);
    const known = current
      ? picturesOf(current) === picturesOf(puzzle)
      : answersOf(editions.flat()).includes(puzzle.answer);
    return known && lettersOf(puzzle.bank!).length >= FEWEST_TILES;
  };
  const answers = answersOf(puzzles);
  if (new Set(answers).size !== levels || answers.length !== levels || !puzzles.every(isReal))
    return false;
  return (
    !dailyRandom ||
    editions.some(
      (edition) =>
        String(answersOf(pickPuzzles(edition, levels, [], dailyRandom()))) === String(answers),
    )
  );
}
