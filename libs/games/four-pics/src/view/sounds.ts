import type { Note } from 'parlour/sdk';

/** Each box sounds a tone higher than the one before. */
export const placed = (box: number): Note[] => [[392 * 2 ** (Math.min(box, 9) / 6), 0, 80]];
export const TAKEN: Note[] = [[294, 0, 70]];
export const RIGHT: Note[] = [
  [659, 0, 160],
  [784, 90, 160],
  [1047, 180, 340],
];
export const WRONG: Note[] = [
  [330, 0, 130],
  [247, 130, 240],
];
