import { fingerprint } from '../rules/fingerprint.js';
import type { BuiltInPack, Picture, Puzzle } from '../rules/pack.js';
import { DESCRIPTIONS } from './descriptions.js';
import { EASY } from './easy.js';
import { EDITIONS } from './editions.js';
import { HARD } from './hard.js';
import { MEDIUM } from './medium.js';

/** Each puzzle's file, with its four pictures' names in Noto Emoji. A file's name is a number, which tells nothing. */
export const pictureFiles: Record<string, string[]> = {};

function picturesOf(names: string[]): Picture[] {
  const file = `pictures/${fingerprint(names.join())}.svg`;
  pictureFiles[file] = names;
  return names.map((name, place) => ({
    src: `asset:${file}#${place}`,
    alt: DESCRIPTIONS[name] ?? name.replaceAll('-', ' '),
  }));
}

/** A row is: answer | hint | four pictures | other words that suit the pictures, if any. */
function readRow(row: string, grade: number): Puzzle {
  const [answer, hint, pictures, rivals] = row.split('|').map((column) => column.trim());
  return {
    answer: answer.toUpperCase(),
    hint,
    grade,
    pictures: picturesOf(pictures.split(' ')),
    rivals: rivals?.toUpperCase().split(' '),
  };
}

/** The puzzles, their hints and the pictures' descriptions are model-written. */
const builtIn: BuiltInPack = {
  editions: EDITIONS,
  format: 1,
  title: '',
  puzzles: [EASY, MEDIUM, HARD].flatMap((table, index) =>
    table
      .trim()
      .split('\n')
      .map((row) => readRow(row, index + 1)),
  ),
};

export default builtIn;
