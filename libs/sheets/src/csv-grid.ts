import { unguard } from './cells.js';
import { tidy, type Grid } from './grid.js';
import { splitCsv } from './split.js';

/** Finds the separator of a text whose lines end in `\n`. The best way depends on what the table is of. */
export type SeparatorChoice = (text: string) => string;

/** A table as a spreadsheet saved it, with any usual separator and line end. */
export function csvGrid(saved: string, separatorOf: SeparatorChoice): Grid {
  // Old exports end in Ctrl-Z, which `tidy` drops with the row that it stands in.
  const whole = saved.replace(/\r+\n?/g, (ends) =>
    ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length),
  );
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const lines = splitCsv(text, named ?? separatorOf(text)).map((line) => ({
    ...line,
    // `="007"` is how an export keeps a spreadsheet from dropping zeros.
    cells: line.cells.map((cell) => tidy(unguard(cell.trim().replace(/^="([^"]*)"$/, '$1')))),
  }));
  return { lines: lines.filter(({ cells }) => cells.some(Boolean)) };
}
