import type { GridSize } from 'parlour/core';

export const SIDE = { min: 2, max: 10 };

/** One for each letter, so that the letters can stand in for any set of pictures. */
export const MOST_PAIRS = 26;

const area = ({ rows, cols }: GridSize): number => rows * cols;

export const holdsPairs = (size: GridSize): boolean =>
  area(size) % 2 === 0 && area(size) <= MOST_PAIRS * 2;

/** Every board that pairs fill, from the fewest rows to the most. */
function allSizes(): GridSize[] {
  const sizes: GridSize[] = [];
  for (let rows = SIDE.min; rows <= SIDE.max; rows++) {
    for (let cols = SIDE.min; cols <= SIDE.max; cols++) sizes.push({ rows, cols });
  }
  return sizes.filter(holdsPairs);
}

/** Those that cost least. */
function cheapest(sizes: GridSize[], cost: (size: GridSize) => number): GridSize[] {
  const least = Math.min(...sizes.map(cost));
  return sizes.filter((size) => cost(size) === least);
}

export function nearestSizes({ rows, cols }: GridSize): GridSize[] {
  return cheapest(allSizes(), (size) => (size.rows - rows) ** 2 + (size.cols - cols) ** 2);
}

/**
 * The board for so many own pairs: the largest that they fill, as square as can be, keeping any side
 * that is fixed. Where no board holds just that many, as with 11, its last row is short.
 */
export function sizeFor(
  pairs: number,
  { rows, cols }: Partial<GridSize> = {},
): GridSize | undefined {
  const cards = pairs * 2;
  const filled = allSizes().filter(
    (size) =>
      area(size) <= cards && size.rows === (rows ?? size.rows) && size.cols === (cols ?? size.cols),
  );
  const largest = cheapest(filled, (size) => -area(size));
  const [size] = cheapest(largest, (size) => Math.abs(size.rows - size.cols));
  if (!size || rows || cols || pairs > MOST_PAIRS || area(size) === cards) return size;
  const side = Math.ceil(Math.sqrt(cards));
  return { rows: Math.ceil(cards / side), cols: side };
}
