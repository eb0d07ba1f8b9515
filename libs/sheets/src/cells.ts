import Papa from 'papaparse';

type Cell = string | number;

/** A spreadsheet runs a cell that starts like a formula. A text's own quote mark is guarded too, so that guarding can be undone. */
const NEEDS_GUARD = /^[=+\-@\t\r']/;

const guard = (cell: Cell): Cell =>
  typeof cell === 'string' && NEEDS_GUARD.test(cell) ? `'${cell}` : cell;

export const unguard = (cell: string): string =>
  cell.startsWith("'") && NEEDS_GUARD.test(cell.slice(1)) ? cell.slice(1) : cell;

export function csvLines(rows: Cell[][]): string {
  // Quotes keep a text in one cell where a spreadsheet splits on semicolons or tabs.
  return `${Papa.unparse(
    rows.map((row) => row.map(guard)),
    { quotes: (cell) => typeof cell === 'string' && /[;\t]/.test(cell) },
  )}\r\n`;
}

/** The byte-order mark makes Excel read the file as UTF-8. A `sep=` line would undo that. */
export function csvFile(lines: string[]): Blob {
  return new Blob(['\uFEFF', ...lines], { type: 'text/csv;charset=utf-8' });
}
