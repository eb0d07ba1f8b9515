/** The shape of a board of cells. */
export interface GridSize {
  rows: number;
  cols: number;
}

const LETTER_A = 65;

/** Column letter, then row number: cell 0 is `A1`. Cells are counted row by row. */
export function cellName(cell: number, { cols }: GridSize): string {
  return String.fromCharCode(LETTER_A + (cell % cols)) + (Math.floor(cell / cols) + 1);
}

/** The cell that a name such as `E3` means, or -1 where it is no cell of this grid. */
export function readCellName(name: string, { rows, cols }: GridSize): number {
  if (!/^[a-z][1-9]\d?$/i.test(name)) return -1;
  const col = name.toUpperCase().charCodeAt(0) - LETTER_A;
  const row = Number(name.slice(1)) - 1;
  return col < cols && row < rows ? row * cols + col : -1;
}
