import type { Note } from 'parlour/sdk';
import type { Lock } from '../rules/state.js';

export const SHIFT: Note[] = [[330, 0, 30, 'sine', 0.35]];
export const TURN: Note[] = [[520, 0, 50, 'sine', 0.5]];
export const HOLD: Note[] = [
  [392, 0, 70, 'sine'],
  [523, 50, 90, 'sine'],
];
export const TOPPED_OUT: Note[] = [330, 262, 196, 131].map((pitch, at) => [pitch, at * 140, 320]);

/** A major chord, in semitones. */
const CHORD = [0, 4, 7, 12, 16, 19, 24];

/** A knock, then a chord that is longer for a better clear and climbs with a combo. */
export function lockSound({ dropped, cleared, spin, perfect }: Lock, combo: number): Note[] {
  const length = perfect ? CHORD.length : cleared.length + (spin ? 2 : Math.sign(cleared.length));
  const root = 440 * 2 ** (Math.min(Math.max(combo, 0), 6) / 6);
  return [
    dropped ? [110, 0, 140, 'triangle', 1.4] : [165, 0, 70],
    ...CHORD.slice(0, length).map((step, at): Note => [root * 2 ** (step / 12), at * 55, 260]),
  ];
}
