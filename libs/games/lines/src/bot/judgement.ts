import { LINE } from './layout.js';
import type { Position } from './position.js';
import { sumOfSpans, type Glance } from './shortlist.js';
import { traitsOf } from './traits.js';

/** Rows of weights for an empty board, a full one, and even steps between. In thousandths of a line. */
export type Table = number[][];

export interface Weights {
  /** By pattern, for a glance at every move. */
  glance: Table;
  /** By pattern and then by trait, for a close look at one position. */
  look: Table;
}

/** Says how many more lines a position is good for, with the pieces yet to arrive. */
export interface Judge {
  glance: Glance;
  look(position: Position): number;
}

/** The row at or below a board's fullness, and how far it is towards the next. */
export function stageOf({ room, cells }: Position, rows: number): [row: number, share: number] {
  const stage = ((cells.length - room) / (cells.length + 1)) * (rows - 1);
  return [Math.floor(stage), stage % 1];
}

export function judgeBy(weights: Weights): Judge {
  const reader = (table: Table): Glance => {
    const byRoom: number[][] = [];
    return (position) => {
      if (byRoom[position.room]) return byRoom[position.room];
      const [row, share] = stageOf(position, table.length);
      return (byRoom[position.room] = table[row].map(
        (weight, index) => (weight * (1 - share) + table[row + 1][index] * share) / 1000,
      ));
    };
  };
  const closely = reader(weights.look);
  return {
    glance: reader(weights.glance),
    look(position) {
      if (!position.room) return 0;
      const worth = closely(position);
      return traitsOf(position).reduce(
        (sum, trait, index) => sum + trait * worth[LINE + index],
        sumOfSpans(position, worth),
      );
    },
  };
}
