import type { Note } from 'parlour/sdk';

export const TURN: Note[] = [
  [440, 0, 70],
  [587, 35, 90],
];
export const MATCH: Note[] = [
  [659, 0, 160],
  [880, 110, 320],
];
export const MISS: Note[] = [
  [392, 0, 110],
  [311, 110, 200],
];
export const TURN_BACK: Note[] = [[262, 0, 80]];
