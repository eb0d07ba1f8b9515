import { unguard } from './cells.js';
import { findHeader } from './columns.js';
import { tidy, type Grid } from './grid.js';
import { splitCsv } from './split.js';

const SEPARATORS = [',', ';', '\t', '|'];

/** The one under which the most headers are known, or else that parts the most rows. */
function separatorOf(text: string): string {
  const trials = SEPARATORS.map((separator) => {
    const lines = splitCsv(text.slice(0, 100_000), separator);
    const parted = lines.filter(({ cells }) => cells.length > 1).length;
    const header = findHeader(lines);
    return { separator, known: header?.known ?? 0, width: header?.line.cells.length ?? 0, parted };
  });
  // In a list of one column, a separator is a part of a name: `Lovelace, Ada`.
  const [best] = trials.sort(
    (a, b) =>
      b.known - a.known ||
      b.width - a.width ||
      (a.width === 1 ? a.parted - b.parted : b.parted - a.parted),
  );
  return best.separator;
}

/** A table as a spreadsheet saved it, with any usual separator and line end. */
export function csvGrid(saved: string): Grid {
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
