import type { GridSize } from 'parlour/core';

export const COLORS = { red: 'Red', blue: 'Blue', green: 'Green' };
export const SHAPES = { square: 'Square', triangle: 'Triangle', round: 'Round' };

export type Color = keyof typeof COLORS;
export type Shape = keyof typeof SHAPES;
export type Piece = `${Color} ${Shape}`;

export interface Board extends GridSize {
  /** Row by row: `null`, or a piece such as `"red round"`. */
  cells: (Piece | null)[];
}

/** Every colour in every shape. */
export function kindsOf(colors: readonly string[], shapes: readonly string[]): Piece[] {
  return colors.flatMap((color) => shapes.map((shape) => `${color} ${shape}` as Piece));
}

export function emptyCells({ cells }: Board): number[] {
  return [...cells.keys()].filter((cell) => !cells[cell]);
}
