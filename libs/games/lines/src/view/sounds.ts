import type { Note } from 'parlour/sdk';

export const PICK: Note[] = [[523, 0, 70]];
export const ARRIVE: Note[] = [330, 294, 262].map((pitch, index) => [
  pitch,
  index * 45,
  70,
  'sine',
]);
export const CLEAR: Note[] = [523, 659, 784, 988, 1319].map((pitch, index) => [
  pitch,
  index * 50,
  280,
]);

/** Left foot, right foot. */
export const footstep = (count: number): Note[] => [[count % 2 ? 392 : 440, 0, 55]];
