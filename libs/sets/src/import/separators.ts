// How text is parted into columns, whether a spreadsheet wrote it or a person typed it.
import { readBytes, SET_LIMITS } from '#protocol';
import { csvGrid, readSheets, splitCsv, tidy, type Grid, type Line, type Sheets } from '#sheets';

/** As in `dog - perro`. A dash counts only with a space beside it, so that `t-shirt` stays whole. */
const TYPED_MARKS = [
  /\s[-–—]+\s?|[-–—]+\s/,
  /\s*(?:=>|->|→)\s*/,
  /\s*[=＝]\s*/,
  /\s*(?::\s+|：\s*)/,
];

/** `1. `, `2) ` or a bullet, as a word processor puts before each line. */
const LIST_MARK = /^(\d{1,4}[.)]|[•·▪*-])\s+/;

const NO_SEPARATOR = '\0';

/** The share of lines that have the most usual number of cells, if that is two or more. */
function evenness(lines: Line[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of lines) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  counts.delete(1);
  return Math.max(0, ...counts.values()) / (lines.length || 1);
}

/** The separator that parts enough lines alike. Of equals the rarer in prose wins, so `1,5;2,5` goes by `;`. */
function separatorOf(text: string, enough: number): string {
  const sample = text.slice(0, 100_000).replace(/^```.*/gm, '');
  const trials = ['\t', ';', '|', ','].map((separator) => ({
    separator,
    even: evenness(splitCsv(sample, separator)),
  }));
  const [best] = trials.sort((one, other) => other.even - one.even);
  return best.even >= enough ? best.separator : NO_SEPARATOR;
}

/** The two sides of a typed line. A sum such as `5 - 3` has one. */
export function sidesOf(line: string, marks = TYPED_MARKS): [string, string] | undefined {
  for (const mark of marks) {
    const found = mark.exec(line);
    const sides = found && [line.slice(0, found.index), line.slice(found.index + found[0].length)];
    const isSum = mark === TYPED_MARKS[0] && !/\p{L}/u.test(line);
    if (sides?.every(tidy) && !isSum) return sides.map(tidy) as [string, string];
  }
}

/** Parts a grid of one column where most of its lines are typed like `dog - perro`. */
function partTypedLines(grid: Grid): Grid {
  const { lines } = grid;
  if (lines.some(({ cells }) => cells.slice(1).some(Boolean))) return grid;
  const most = (holds: (text: string) => unknown): boolean =>
    lines.filter(({ cells }) => holds(cells[0])).length * 2 > lines.length;
  const listed = lines.length > 1 && most((text) => LIST_MARK.test(text));
  const bare = (text: string): string => (listed ? text.replace(LIST_MARK, '') : text);
  const usual = TYPED_MARKS.find((mark) => most((text) => sidesOf(bare(text), [mark])));
  if (!usual && !most((text) => sidesOf(bare(text)))) return grid;
  const marks = usual ? [usual, ...TYPED_MARKS] : TYPED_MARKS;
  const parted = lines.map((line) => {
    const text = bare(line.cells[0]);
    return { ...line, cells: sidesOf(text, marks) ?? [text] };
  });
  return { ...grid, lines: parted };
}

/** What was pasted. With `whole`, only tabs part it. */
export function pastedGrid(text: string, whole = false): Grid {
  if (text.includes('\t')) return csvGrid(text, () => '\t');
  const lines = csvGrid(text, () => NO_SEPARATOR);
  if (whole) return lines;
  const typed = partTypedLines(lines);
  if (typed !== lines || lines.lines.length < 2) return typed;
  // One column of sentences has commas too, but seldom the same number in each line.
  return csvGrid(text, (all) => separatorOf(all, 0.8));
}

/** What Excel saves a CSV file in for these languages. Western and Cyrillic files tell themselves apart. */
const USUAL_ENCODINGS: Record<string, string | undefined> = {
  ar: 'windows-1256',
  ja: 'shift_jis',
  tr: 'windows-1254',
  zh: 'gbk',
};

/** A CSV, TSV, text or XLSX file. One that is not Unicode is read in `encoding`, or else in that of the teacher's `language`. */
export async function readTableFile(file: File, encoding?: string, language = ''): Promise<Sheets> {
  // A text file is as likely typed as saved by a spreadsheet.
  const enough = /\.[ct]sv$/i.test(file.name) ? 0.3 : 0.8;
  const bytes = await readBytes(file, SET_LIMITS.fileBytes);
  const read = (legacy?: string): Promise<Sheets> =>
    readSheets(bytes, (text) => separatorOf(text, enough), legacy);
  const guessed = await read(encoding);
  const usual = !encoding && guessed.legacy && USUAL_ENCODINGS[language.split('-')[0]];
  const sheets = usual ? await read(usual).catch(() => guessed) : guessed;
  return { ...sheets, grids: sheets.grids.map(partTypedLines) };
}
