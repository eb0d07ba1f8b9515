import { LINE_LENGTH } from '../rules/runs.js';
import { LINE, patternOf } from './layout.js';
import type { Position } from './position.js';
import { regionsOf } from './regions.js';
import { sumOfSpans, type Glance } from './shortlist.js';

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

/** What spans alone do not show: which lines can really be finished, and how open the paths are. */
export function traitsOf(position: Position): number[] {
  const { cells, codes, layout } = position;
  const regions = regionsOf(position);
  const canFill = (gap: number, span: number[], kind: number): boolean =>
    regions
      .find((region) => region.cells.includes(gap))!
      .shore.some((cell) => cells[cell] === kind && !span.includes(cell));

  // Spans that overlap are one chance, so each chance claims its pieces.
  const claimed: number[] = [];
  const [ready, near] = [1, 2].map((gaps) => {
    const pattern = patternOf(LINE_LENGTH - gaps, 0);
    let chances = 0;
    for (let index = 0; index < codes.length; index++) {
      if (layout.patterns[codes[index]] !== pattern) continue;
      const span = layout.spans[index];
      const kind = layout.leaders[codes[index]];
      const pieces = span.filter((cell) => cells[cell]);
      if (pieces.filter((cell) => claimed.includes(cell)).length > 1) continue;
      if (!span.every((cell) => cells[cell] || canFill(cell, span, kind))) continue;
      claimed.push(...pieces);
      chances++;
    }
    return chances;
  });

  let widest = regions[0];
  for (const region of regions) if (region.cells.length > widest.cells.length) widest = region;
  return [
    ...[
      ready > 0,
      ready > 1,
      ready > 2,
      near > 0,
      near > 1,
      ready + near > 0,
      ready + near > 2,
    ].map(Number),
    regions.length,
    position.room - widest.cells.length,
    cells.length - position.room - widest.shore.length,
  ];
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
