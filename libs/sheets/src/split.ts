// Papa Parse takes the quote in `"Bobby" Smith` as open until the next quoted cell, rows later.
import { phrase } from 'parlour/core';
import type { Line } from './grid.js';

/** Where the quote that opens at `at` closes, or -1. */
function closingQuote(text: string, at: number): number {
  let close = text.indexOf('"', at + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  return close;
}

/** The cell that starts at `start`, and where it ends. */
function cellAt(
  text: string,
  start: number,
  separator: string,
): { cell: string; end: number; unclosed?: boolean } {
  const endFrom = (place: number): number => {
    while (place < text.length && text[place] !== separator && text[place] !== '\n') place++;
    return place;
  };
  // Typed by hand, a quoted cell often has a space before it.
  let open = start;
  while (text[open] === ' ') open++;
  const plainEnd = endFrom(open);
  const plain = { cell: text.slice(start, plainEnd), end: plainEnd };
  if (text[open] !== '"') return plain;

  const close = closingQuote(text, open);
  if (close < 0) return { ...plain, unclosed: true };
  const [quoted, end] = [text.slice(open + 1, close), endFrom(close + 1)];
  if (!text.slice(close + 1, end).trim()) return { cell: quoted.replaceAll('""', '"'), end };
  // With more text after them, the quotes belong to the text.
  return quoted.includes('\n')
    ? { ...plain, unclosed: true }
    : { cell: text.slice(start, end), end };
}

/** The rows of a text whose lines end in `\n`. A stray quote mark spoils only its own row. */
export function splitCsv(text: string, separator: string): Line[] {
  const lines: Line[] = [];
  let line: Line = { row: 1, cells: [] };
  for (let at = 0; at <= text.length;) {
    const { cell, end, unclosed } = cellAt(text, at, separator);
    if (unclosed) (line.faults ??= {})[line.cells.length] = phrase('A quote mark is not closed.');
    line.cells.push(cell);
    if (text[end] !== separator) {
      if (line.cells.some((other) => other.trim())) lines.push(line);
      line = { row: line.row + 1, cells: [] };
    }
    at = end + 1;
  }
  return lines;
}
