export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;

export type Kind = (typeof KINDS)[number];
export type Cell = [row: number, column: number];

/** A piece in the field. `row` and `column` are the top left corner of the box that it turns in. */
export interface Piece {
  kind: Kind;
  /** Quarter turns clockwise, 0 to 3. */
  rotation: number;
  row: number;
  column: number;
}

/** Each piece in its box, as it starts. */
const DRAWINGS: Record<Kind, string> = {
  I: '.... #### .... ....',
  J: '#.. ### ...',
  L: '..# ### ...',
  O: '## ##',
  S: '.## ##. ...',
  T: '.#. ### ...',
  Z: '##. .## ...',
};

function rotationsOf(drawing: string): Cell[][] {
  const box = drawing.split(' ');
  const rotations = [
    box.flatMap((line, row) =>
      [...line].flatMap((mark, column): Cell[] => (mark === '#' ? [[row, column]] : [])),
    ),
  ];
  while (rotations.length < 4) {
    rotations.push(rotations.at(-1)!.map(([row, column]) => [column, box.length - 1 - row]));
  }
  return rotations;
}

/** The cells inside the box, by kind and rotation. */
export const SHAPES = Object.fromEntries(
  KINDS.map((kind) => [kind, rotationsOf(DRAWINGS[kind])]),
) as Record<Kind, Cell[][]>;

export function newPiece(kind: Kind): Piece {
  return { kind, rotation: 0, row: kind === 'I' ? -1 : 0, column: kind === 'O' ? 4 : 3 };
}

export function cellsOf({ kind, rotation, row, column }: Piece): Cell[] {
  return SHAPES[kind][rotation].map(([down, across]) => [row + down, column + across]);
}

export function moved(piece: Piece, down: number, across: number): Piece {
  return { ...piece, row: piece.row + down, column: piece.column + across };
}

/** The row of a piece's lowest cell. */
export function bottomOf({ kind, rotation, row }: Piece): number {
  return row + Math.max(...SHAPES[kind][rotation].map(([down]) => down));
}
