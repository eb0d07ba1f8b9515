import { expect } from '@open-wc/testing';
import { rows, start } from '../rules/fixtures/play.js';
import { bestPlacement, bots } from './index.js';
import { playOut } from './play-out.js';

describe('bestPlacement', () => {
  it('fills a shaft with an upright I, in a field of any height', () => {
    for (const height of [6, 10, 22, 64]) {
      const { rotation, left } = bestPlacement(
        [...rows(height - 4, 0), ...rows(4, 0b1111111011)],
        ['I'],
      );
      expect([rotation % 2, left]).to.deep.equal([1, 2]);
    }
  });

  it('counts rotations clockwise, and gives the column of the leftmost cell', () => {
    expect(bestPlacement([...rows(8, 0), 0b1100011111, 0b1110111111], ['T'])).to.deep.equal({
      rotation: 2,
      left: 5,
    });
  });

  it('leaves room for a preview that needs it', () => {
    // Two rows are free, over a gap of four and a gap of two. An O can go in either, an I only in the first.
    const field = [0b0011110000, 0b0011110000, ...rows(8, 0b1111011111)];
    expect(bestPlacement(field, ['O', 'I'])).to.deep.equal({ rotation: 0, left: 8 });
  });

  it('gives null when the piece fits nowhere, and leaves its input alone', () => {
    expect(bestPlacement(Object.freeze(rows(10, 0b0101010101)), ['O'])).to.equal(null);
  });

  it('names bad input', () => {
    for (const field of [[1024], [-1], [0.5], ['1'], rows(65, 0), null]) {
      expect(() => bestPlacement(field, ['T'])).to.throw('rows must be');
    }
    for (const pieces of [[], ['X'], ['T', 'toString'], null]) {
      expect(() => bestPlacement([0, 0], pieces)).to.throw('pieces must be');
    }
  });
});

describe('the master', () => {
  for (const options of [{}, { level: 10 }, { level: 20 }, { mode: 'classic' }]) {
    it(`places 150 pieces by legal moves with ${JSON.stringify(options)}`, () => {
      const view = playOut(start(options), 150).view();
      expect(view).to.include({ ending: null, pieces: 150 });
      expect(view.lines).to.be.above(48);
    });
  }

  it('builds for four-row clears while it is safe', () => {
    const match = start();
    const clears = Array.from(
      { length: 60 },
      () => playOut(match, 1).view().lastLock.cleared.length,
    );
    expect(clears.filter((count) => count === 4)).to.have.length.above(1);
  });

  it('spins a piece under an overhang', () => {
    const match = start({
      mode: 'sprint',
      queue: 'TTTT',
      board: ['LLLL......', 'LLL...LLLL', 'LLLL.LLLLL'],
    });
    expect(playOut(match, 1).view().lastLock.spin).to.equal('full');
  });

  it('has no move before it has seen a game, or once that is over', () => {
    const bot = bots.master('seed');
    expect(bot.choose()).to.deep.equal([]);
    const match = start();
    match.advance(1_000_000);
    bot.see(match.view());
    expect(bot.choose()).to.deep.equal([]);
  });
});
