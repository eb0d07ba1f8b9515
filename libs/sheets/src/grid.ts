import type { Phrase } from 'parlour/core';

/** A row of a CSV file or a worksheet, as it stands there. */
export interface Line {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
  /** Why a cell cannot be trusted, by its place in the row. */
  faults?: Record<number, Phrase>;
  /** The places of the cells that a workbook keeps as dates or times. */
  dates?: number[];
}

export interface Grid {
  /** A worksheet's name. A CSV file has none. */
  name?: string;
  /** Without empty rows. */
  lines: Line[];
}

/** A field is one line of text, whatever breaks, padding or invisible marks its cell had. */
export const tidy = (cell: string): string =>
  cell
    .replace(/[\u200B\uFEFF\uFFFE\uFFFF\p{Cs}]/gu, '')
    .replace(/[\p{Cc}\u00A0]+/gu, ' ')
    .trim()
    .normalize();
