import { cellsOf, moved, SHAPES, type Piece } from './pieces.js';

export const ROWS = 22;
export const COLUMNS = 10;
export const HIDDEN_ROWS = 2;
export const EMPTY_ROW = '.'.repeat(COLUMNS);

export interface Field {
  /** Top first: `.` or a piece's letter for each cell. */
  board: string[];
  /**
   * The row over the field, where the tip of an upright I may lock. It comes down with the rest.
   * `null` where the field is closed at the top.
   */
  above: string | null;
}

export function isFree({ board, above }: Field, row: number, column: number): boolean {
  const cells = row >= 0 ? board[row] : row === -1 ? above : above && EMPTY_ROW;
  return cells?.[column] === '.';
}

export function fits(field: Field, { kind, rotation, row, column }: Piece): boolean {
  return SHAPES[kind][rotation].every(([down, across]) =>
    isFree(field, row + down, column + across),
  );
}

/** The piece one step on, if there is room. */
export function stepped(
  field: Field,
  piece: Piece,
  down: number,
  across: number,
): Piece | undefined {
  const next = moved(piece, down, across);
  return fits(field, next) ? next : undefined;
}

/** The piece after as many steps as there is room for. */
export function slid(field: Field, piece: Piece, down: number, across: number): Piece {
  const next = stepped(field, piece, down, across);
  return next ? slid(field, next, down, across) : piece;
}

/** Locks a piece in and clears the full rows. `cleared` counts rows as they were before. */
export function settle({ board, above }: Field, piece: Piece): Field & { cleared: number[] } {
  const rows = [above ?? EMPTY_ROW, ...board];
  for (const [row, column] of cellsOf(piece)) {
    const cells = rows[row + 1];
    if (cells) rows[row + 1] = cells.slice(0, column) + piece.kind + cells.slice(column + 1);
  }
  const cleared = rows.flatMap((cells, index) => (cells.includes('.') ? [] : index - 1));
  const [top, ...rest] = [
    ...cleared.map(() => EMPTY_ROW),
    ...rows.filter((cells) => cells.includes('.')),
  ];
  return { board: rest, above: above && top, cleared };
}
