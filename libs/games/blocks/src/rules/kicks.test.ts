import { expect } from '@open-wc/testing';
import { turned } from './kicks.js';
import { cellsOf, KINDS, newPiece, SHAPES } from './pieces.js';

// The system's other published form, so that this is no copy of the tables under test: a kick is
// the offset of the rotation that is left, less that of the one entered. x is right, y is up.
const OFFSETS = [
  '0,0 0,0 0,0 0,0 0,0',
  '0,0 1,0 1,-1 0,2 1,2',
  '0,0 0,0 0,0 0,0 0,0',
  '0,0 -1,0 -1,-1 0,2 -1,2',
];
const I_OFFSETS = [
  '0,0 -1,0 2,0 -1,0 2,0',
  '-1,0 0,0 0,0 0,1 0,-2',
  '-1,1 1,1 -2,1 1,0 -2,0',
  '0,1 0,1 0,1 0,-1 0,2',
];

function kicksOf(kind, from, to) {
  const table = (kind === 'I' ? I_OFFSETS : OFFSETS).map((line) =>
    line.split(' ').map((pair) => pair.split(',').map(Number)),
  );
  const kicks = table[from].map(([x, y], at) => [x - table[to][at][0], y - table[to][at][1]]);
  return kicks.map(([x, y]) => [x - kicks[0][0], y - kicks[0][1]]);
}

function fieldWithRoomFor(pieces) {
  const board = Array.from({ length: 22 }, () => [...'Z'.repeat(10)]);
  for (const [row, column] of pieces.flatMap(cellsOf)) board[row][column] = '.';
  return { board: board.map((row) => row.join('')), above: null };
}

describe('turning', () => {
  it('starts each piece in its published cells', () => {
    expect(KINDS.map((kind) => cellsOf(newPiece(kind)).join(' '))).to.deep.equal([
      '0,3 0,4 0,5 0,6',
      '0,3 1,3 1,4 1,5',
      '0,5 1,3 1,4 1,5',
      '0,4 0,5 1,4 1,5',
      '0,4 0,5 1,3 1,4',
      '0,4 1,3 1,4 1,5',
      '0,3 0,4 1,4 1,5',
    ]);
  });

  it('turns clockwise inside the box', () => {
    expect(SHAPES.J.map((cells) => cells.toSorted().join(' '))).to.deep.equal([
      '0,0 1,0 1,1 1,2',
      '0,1 0,2 1,1 2,1',
      '1,0 1,1 1,2 2,2',
      '0,1 1,1 2,0 2,1',
    ]);
  });

  it('leaves an O where it is', () => {
    const piece = { kind: 'O', rotation: 0, row: 10, column: 3 };
    const turn = turned(fieldWithRoomFor([piece]), piece, 1, true);
    expect(cellsOf(turn.piece).sort()).to.deep.equal(cellsOf(piece));
  });

  for (const kind of KINDS.filter((each) => each !== 'O')) {
    it(`tries the five kicks of ${kind}, in order, for all eight turns`, () => {
      for (const from of [0, 1, 2, 3]) {
        for (const direction of [1, -1]) {
          const rotation = (from + direction + 4) % 4;
          const piece = { kind, rotation: from, row: 10, column: 3 };
          const places = kicksOf(kind, from, rotation).map(([x, y]) => ({
            kind,
            rotation,
            row: 10 - y,
            column: 3 + x,
          }));
          places.forEach((place, kick) => {
            const field = fieldWithRoomFor([place]);
            expect(turned(field, piece, direction, true)).to.deep.equal({ piece: place, kick });
            expect(!!turned(field, piece, direction, false)).to.equal(kick === 0);
          });
          expect(turned(fieldWithRoomFor(places), piece, direction, true).kick).to.equal(0);
          expect(turned(fieldWithRoomFor([]), piece, direction, true)).to.equal(undefined);
        }
      }
    });
  }
});
