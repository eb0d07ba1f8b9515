import { decodeText, phrase, type Phrase } from 'parlour/core';
import { csvGrid, type SeparatorChoice } from './csv-grid.js';
import type { Grid } from './grid.js';
import { refused } from './refusal.js';

/** A file of tables, as it stands. */
export interface Sheets {
  /** One for a CSV file; one for each sheet of a workbook that has anything on it. */
  grids: Grid[];
  /** The encoding that it was read in, if it is not Unicode and so may need another. */
  legacy?: string;
}

const MOST_COLUMNS = 200;

function check(holds: unknown, cause: Phrase): void {
  if (!holds) throw refused(cause);
}

/** What a file is goes by its first bytes, since exports are often given the wrong ending. */
async function gridsOf(
  bytes: Uint8Array<ArrayBuffer>,
  separatorOf: SeparatorChoice,
  encoding?: string,
): Promise<Sheets> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('PK\x03\x04'))
    return { grids: await (await import('./workbook.js')).workbookGrids(bytes) };
  check(
    !start.startsWith('\xD0\xCF\x11\xE0'),
    phrase('It is an old XLS workbook, or has a password. Save it as XLSX or CSV, without one.'),
  );
  const notATable = phrase('It is not a CSV file or an XLSX workbook.');
  check(!/^(%PDF|.PNG|\xFF\xD8\xFF|<[?!a-z]|\{)/i.test(start), notATable);
  const { text, legacy } = decodeText(bytes, encoding);
  const sample = text.slice(0, 1000);
  check(sample.split('\0').length <= 2 + sample.length / 10, notATable);
  return { grids: [csvGrid(text, separatorOf)], legacy };
}

/** Reads a CSV or XLSX file. `encoding` is for a CSV file that is not Unicode. */
export async function readSheets(
  bytes: Uint8Array<ArrayBuffer>,
  separatorOf: SeparatorChoice,
  encoding?: string,
): Promise<Sheets> {
  const sheets = await gridsOf(bytes, separatorOf, encoding);
  const grids = sheets.grids.filter(({ lines }) => lines.length);
  check(grids.length, phrase('It is empty.'));
  check(
    grids.every(({ lines }) =>
      lines.every(({ cells }) => !cells.slice(MOST_COLUMNS).some(Boolean)),
    ),
    phrase('It has over {most, plural, one {# column} other {# columns}}.', { most: MOST_COLUMNS }),
  );
  return { ...sheets, grids };
}
