import { LIMITS } from 'parlour/core';
import { COLUMNS, ROWS } from './field.js';

function demand(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

/** Rows as a list, as its JSON, or as text with spaces, commas or slashes between them. */
export function readBoard(given: unknown): string[] | null {
  const rows = typeof given === 'string' ? given.split(/[\s,/"[\]]+/, 99).filter(Boolean) : given;
  demand(Array.isArray(rows) && rows.length <= ROWS, `it must be at most ${ROWS} rows.`);
  const board = Array.from(rows, (row: unknown, index) => {
    demand(
      typeof row === 'string' && row.length === COLUMNS && /^[.IJLOSTZ]+$/i.test(row),
      `row ${index + 1} must be ${COLUMNS} characters, each a dot or one of IJLOSTZ.`,
    );
    demand(row.includes('.'), `row ${index + 1} is full.`);
    return row.toUpperCase();
  });
  return board.length ? board : null;
}

export function readQueue(given: unknown): string | null {
  demand(
    typeof given === 'string' && given.length <= LIMITS.text && /^[IJLOSTZ\s]*$/i.test(given),
    `it must be at most ${LIMITS.text} of the letters IJLOSTZ, as in TIO.`,
  );
  return given.replace(/\s/g, '').toUpperCase() || null;
}
