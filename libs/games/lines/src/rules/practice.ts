import { ensure } from 'parlour/core';
import { COLORS, kindsOf, SHAPES, type Board, type Piece } from './pieces.js';

/** A position to start from. Without a size it takes the level's. */
export type Practice = Partial<Board> & Pick<Board, 'cells'> & { next?: Piece[] };

export const SIDE = { min: 5, max: 20 };

const KINDS: unknown[] = kindsOf(Object.keys(COLORS), Object.keys(SHAPES));

const isSide = (side = SIDE.min): boolean =>
  Number.isInteger(side) && side >= SIDE.min && side <= SIDE.max;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('it is not complete JSON.');
  }
}

/** Reads a view, its `cells` alone, or the JSON of either. Throws the cause. */
export function readPractice(given: unknown): Practice {
  const value: unknown = typeof given === 'string' ? parseJson(given) : given;
  const { rows, cols, cells, next } = (
    Array.isArray(value) ? { cells: value } : { ...value! }
  ) as Practice;
  ensure(
    isSide(rows) && isSide(cols),
    `rows and cols must be whole numbers from ${SIDE.min} to ${SIDE.max}.`,
  );
  ensure(
    Array.isArray(cells) && cells.length <= SIDE.max ** 2,
    `cells must be a list of at most ${SIDE.max ** 2}.`,
  );
  const wrong = cells.findIndex((piece) => piece !== null && !KINDS.includes(piece));
  ensure(wrong < 0, `cells[${wrong}] must be null or a piece such as "red round".`);
  ensure(
    !next ||
      (Array.isArray(next) &&
        next.length === 3 &&
        [...next].every((piece) => KINDS.includes(piece))),
    'next must be three pieces.',
  );
  return {
    ...(rows && { rows }),
    ...(cols && { cols }),
    cells: [...cells],
    ...(next && { next: [...next] }),
  };
}
