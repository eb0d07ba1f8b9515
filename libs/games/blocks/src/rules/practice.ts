import { ensure, LIMITS } from 'parlour/core';
import { COLUMNS, ROWS } from './field.js';

/** Rows as a list, as its JSON, or as text with spaces, commas or slashes between them. */
export function readBoard(given: unknown): string[] | null {
  const rows = typeof given === 'string' ? given.split(/[\s,/"[\]]+/, 99).filter(Boolean) : given;
  ensure(Array.isArray(rows) && rows.length <= ROWS, `it must be at most ${ROWS} rows.`);
  const board = Array.from(rows, (row: unknown, index) => {
    ensure(
      typeof row === 'string' && row.length === COLUMNS && /^[.IJLOSTZ]+$/i.test(row),
      `row ${index + 1} must be ${COLUMNS} characters, each a dot or one of IJLOSTZ.`,
    );
    ensure(row.includes('.'), `row ${index + 1} is full.`);
    return row.toUpperCase();
  });
  return board.length ? board : null;
}

export function readQueue(given: unknown): string | null {
  ensure(
    typeof given === 'string' && given.length <= LIMITS.text && /^[IJLOSTZ\s]*$/i.test(given),
    `it must be at most ${LIMITS.text} of the letters IJLOSTZ, as in TIO.`,
  );
  return given.replace(/\s/g, '').toUpperCase() || null;
}
