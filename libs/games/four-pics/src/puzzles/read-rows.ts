import { fingerprint } from '../rules/fingerprint.js';
import type { Picture, Puzzle } from '../rules/pack.js';

/** The file with these pictures of Noto Emoji side by side. Its name is a number, which tells nothing. */
export const fileOf = (names: string[]): string => `pictures/${fingerprint(names.join())}.svg`;

/** Reads a table for each grade. A row is: answer | hint | four pictures | other words that suit the pictures, if any. */
export function readRows(tables: string[], picturesOf: (names: string[]) => Picture[]): Puzzle[] {
  const readRow = (row: string, grade: number): Puzzle => {
    const [answer, hint, pictures, rivals] = row.split('|').map((column) => column.trim());
    return {
      answer: answer.toUpperCase(),
      hint,
      grade,
      pictures: picturesOf(pictures.split(' ')),
      rivals: rivals?.toUpperCase().split(' '),
    };
  };
  return tables.flatMap((table, index) =>
    table
      .trim()
      .split('\n')
      .map((row) => readRow(row, index + 1)),
  );
}
