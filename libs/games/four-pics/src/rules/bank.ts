import { shuffled, type Draw } from 'parlour/core';
import { drawUntil } from './draw-until.js';
import { leftAfter, lettersOf, plain, unaccented } from './letters.js';
import type { Puzzle } from './pack.js';
import { mayBeRude } from './rude.js';

export const FEWEST_TILES = 12;
const FEWEST_DECOYS = 4;

/** The common letters of Latin, Cyrillic and Greek. They hide an answer even in a pack of one word. */
const ALPHABETS = ['AABCDEEEFGHIIKLMNNOOPRRSSTTUW', 'АБВГДЕЗИКЛМНОПРСТУ', 'ΑΓΔΕΗΙΚΛΜΝΟΠΡΣΤΥ'];

/**
 * Decoys that differ from the answer's letters only by accents: the plain form of each accented one,
 * and some accented forms from the pack, or an accented tile would always belong to the answer.
 */
function nearMisses(letters: string[], packLetters: string[], random: Draw): string[] {
  const bare = (letter: string): string => unaccented(letter).normalize();
  const bases = letters.map(bare);
  const accented = [...new Set(packLetters)].filter(
    (letter) => letter !== bare(letter) && bases.includes(bare(letter)),
  );
  return [
    ...bases.filter((base, at) => base !== letters[at]),
    ...shuffled(accented, random).slice(0, 2),
  ];
}

/**
 * The answer's letters among decoys, such that no rival can be spelled and nothing can be read.
 * `rudeIn` is apart from `lang` because a set's banks are dealt again in a replay, and must not change.
 */
export function dealBank(
  { answer, rivals = [] }: Puzzle,
  packLetters: string[],
  random: Draw,
  lang?: string,
  accents?: boolean,
  rudeIn?: string,
): string {
  const letters = lettersOf(answer);
  // Not every language has all the common letters, so a pack that names its own keeps to those that it uses.
  const hasEnough = lang && new Set(packLetters).size >= FEWEST_TILES;
  const alphabet =
    !hasEnough && ALPHABETS.find((common) => letters.some((letter) => common.includes(letter)));
  // Half the decoys come from the pack, or an accented tile would always belong to the answer.
  const decoy = (): string => {
    const pool = alphabet && random(2) ? alphabet : packLetters;
    return pool[random(pool.length)];
  };
  const decoyCount = Math.max(FEWEST_TILES - letters.length, FEWEST_DECOYS + (letters.length % 2));
  const near = accents ? nearMisses(letters, packLetters, random) : [];
  const decoys = (): string[] => Array.from({ length: decoyCount }, (_, at) => near[at] ?? decoy());
  return drawUntil(
    () => shuffled([...letters, ...decoys()], random),
    (tiles) => {
      const reading = plain(tiles.join(''));
      return (
        !mayBeRude(reading, rudeIn) &&
        !reading.includes(plain(answer)) &&
        !rivals.some((rival) => leftAfter(tiles, rival))
      );
    },
  ).join(' ');
}
