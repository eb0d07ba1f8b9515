import { readBytes } from '#protocol';
import { csvGrid, readSheets, splitCsv, type Sheets } from '#sheets';
import { findHeader } from './columns.js';

/** A file of users, as it stands. */
export type ClassList = Sheets;

const SEPARATORS = [',', ';', '\t', '|', '，', '،'];

/** What Excel saves a CSV file in, where it speaks one of the languages that headers are read in. */
const USUAL_ENCODINGS = [
  'windows-1252',
  'windows-1251',
  'windows-1254',
  'windows-1256',
  'shift_jis',
  'gbk',
];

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

/** The encoding under which the most headers are known. `guess` wins a tie. */
function encodingOf(bytes: Uint8Array, guess: string): string {
  const trials = [guess, ...USUAL_ENCODINGS].map((encoding) => {
    const start = new TextDecoder(encoding).decode(bytes.subarray(0, 5000));
    return { encoding, known: findHeader(csvGrid(start, separatorOf).lines)?.known ?? 0 };
  });
  return trials.sort((a, b) => b.known - a.known)[0].encoding;
}

/** Reads a CSV or XLSX file. `encoding` is for a CSV file that is not Unicode. */
export async function readClassList(file: Blob, encoding?: string): Promise<ClassList> {
  const bytes = await readBytes(file);
  const list = await readSheets(bytes, separatorOf, encoding);
  if (encoding || !list.legacy) return list;
  const better = encodingOf(bytes, list.legacy);
  return better === list.legacy ? list : readSheets(bytes, separatorOf, better);
}
