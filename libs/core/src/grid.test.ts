import { expect } from '@open-wc/testing';
import { cellName, readCellName } from './grid.js';

describe('a cell’s name', () => {
  const wide = { rows: 12, cols: 26 };

  it('is its column’s letter and its row’s number, counted row by row', () => {
    expect([0, 1, 26, 311].map((cell) => cellName(cell, wide))).to.deep.equal([
      'A1',
      'B1',
      'A2',
      'Z12',
    ]);
  });

  it('is read back in either case', () => {
    for (let cell = 0; cell < 312; cell++)
      expect(readCellName(cellName(cell, wide).toLowerCase(), wide)).to.equal(cell);
  });

  it('means no cell when it is off the grid or misspelt', () => {
    for (const name of [
      'G1',
      'A5',
      'A0',
      'A01',
      '1A',
      'A',
      '',
      ' A1',
      'A1\n',
      'É1',
      '@1',
      'A1.5',
      'A-1',
    ])
      expect(readCellName(name, { rows: 4, cols: 6 }), name).to.equal(-1);
  });
});
