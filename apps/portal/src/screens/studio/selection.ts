// Which cells are selected, and where a key takes that.

export interface Place {
  row: number;
  column: number;
}

/** From its first cell to its last, with both. */
export type Range = [first: Place, last: Place];

export function rangeOf(one: Place, other: Place): Range {
  const corner = (pick: typeof Math.min): Place => ({
    row: pick(one.row, other.row),
    column: pick(one.column, other.column),
  });
  return [corner(Math.min), corner(Math.max)];
}

export const isWithin = ([first, last]: Range, { row, column }: Place): boolean =>
  row >= first.row && row <= last.row && column >= first.column && column <= last.column;

export const isOneCell = ([first, last]: Range): boolean =>
  first.row === last.row && first.column === last.column;

/** The letter of a shortcut. On a keyboard for another script it is the key's Latin one. */
export const shortcutOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();

const PAGE_ROWS = 8;

/** Where a key goes, as in a spreadsheet. None for any other key, and for a Tab that leaves the table. */
export function placeAfter(
  { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent,
  { row, column }: Place,
  last: Place,
  dir: 'ltr' | 'rtl',
): Place | undefined {
  const width = last.column + 1;
  if (key === 'Tab') {
    const cell = row * width + column + (shiftKey ? -1 : 1);
    const next = { row: Math.floor(cell / width), column: cell % width };
    return next.row >= 0 && next.row <= last.row ? next : undefined;
  }
  const far = ctrlKey || metaKey;
  const step = far ? Infinity : 1;
  const right = dir === 'rtl' ? -step : step;
  const moves: Record<string, [down: number, across: number] | undefined> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -right],
    ArrowRight: [0, right],
    PageUp: [-PAGE_ROWS, 0],
    PageDown: [PAGE_ROWS, 0],
    Home: [far ? -Infinity : 0, -Infinity],
    End: [far ? Infinity : 0, Infinity],
  };
  const move = moves[key];
  const within = (at: number, most: number): number => Math.max(0, Math.min(at, most));
  return (
    move && { row: within(row + move[0], last.row), column: within(column + move[1], last.column) }
  );
}
