import { fits, type Field } from './field.js';
import { moved, type Piece } from './pieces.js';

/** As the Super Rotation System is always written: x to the right, y upwards. */
type Kick = [x: number, y: number];

// What is tried, in order, for a clockwise turn out of each rotation.
// prettier-ignore
const KICKS: Kick[][] = [
  [[0, 0], [-1, 0], [-1,  1], [0, -2], [-1, -2]],
  [[0, 0], [ 1, 0], [ 1, -1], [0,  2], [ 1,  2]],
  [[0, 0], [ 1, 0], [ 1,  1], [0, -2], [ 1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0,  2], [-1,  2]],
];
// prettier-ignore
const I_KICKS: Kick[][] = [
  [[0, 0], [-2, 0], [ 1, 0], [-2, -1], [ 1,  2]],
  [[0, 0], [-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
  [[0, 0], [ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
  [[0, 0], [ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
];

export const LAST_KICK = 4;

export interface Turn {
  piece: Piece;
  /** Which try fitted: 0 is a turn on the spot. */
  kick: number;
}

/** The piece after a quarter turn, 1 clockwise or −1 anticlockwise, if any try fits. */
export function turned(
  field: Field,
  piece: Piece,
  direction: number,
  kicking: boolean,
): Turn | undefined {
  const rotation = (piece.rotation + direction + 4) % 4;
  // An anticlockwise turn tries the opposites of the clockwise turn that would undo it.
  const tries = (piece.kind === 'I' ? I_KICKS : KICKS)[direction > 0 ? piece.rotation : rotation];
  for (let kick = 0; kick <= (kicking ? LAST_KICK : 0); kick++) {
    const [x, y] = tries[kick];
    const next = moved({ ...piece, rotation }, -y * direction, x * direction);
    if (fits(field, next)) return { piece: next, kick };
  }
}
