import { readBytes } from '#protocol';
import { readSheets, splitCsv, type Sheets } from '#sheets';
import { findHeader } from './columns.js';

/** A file of users, as it stands. */
export type ClassList = Sheets;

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

/** Reads a CSV or XLSX file. `encoding` is for a CSV file that is not Unicode. */
export async function readClassList(file: Blob, encoding?: string): Promise<ClassList> {
  return readSheets(await readBytes(file), separatorOf, encoding);
}
