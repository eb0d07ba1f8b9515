import { expect } from '@open-wc/testing';
import { playOut } from './play-out.js';
import { lead } from './strategy.js';

const mean = (games, score) =>
  Array.from({ length: games }, (_, game) => score(`game ${game}`, game)).reduce((a, b) => a + b) /
  games;
const movesAlone = (level, games, options = {}) =>
  mean(games, (seed) => playOut([level], options, seed).result().score);

describe('Memory’s computer players', () => {
  it('take the exact mean of 12.393 moves alone on 8 pairs, with perfect memory', () => {
    expect(movesAlone('hard', 1500)).to.be.closeTo(12.393, 0.08);
    expect(movesAlone('master', 1500)).to.be.closeTo(12.393, 0.08);
  });

  it('need more moves the more they forget', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) =>
      movesAlone(level, 200, { cols: 6 }),
    );
    expect(easy).to.be.above(normal + 3);
    expect(normal).to.be.above(hard + 2);
  });

  it('master leads hard by the exact mean of 0.82 pairs on 8', () => {
    const margin = mean(4000, (seed, game) => {
      const seat = game % 2;
      const { scores } = playOut(seat ? ['hard', 'master'] : ['master', 'hard'], {}, seed).status();
      return scores[seat] - scores[1 - seat];
    });
    expect(margin).to.be.closeTo(0.82, 0.2);
  });

  it('values two unknown pairs as worked out by hand: 1/3 to take both, else lose both', () => {
    expect(lead(2, 0)).to.be.closeTo(2 / 3 - 4 / 3, 1e-12);
  });

  it('end every game, on the smallest and the largest board, and play alike for a seed', () => {
    for (const options of [
      { rows: 2, cols: 2 },
      { rows: 5, cols: 10 },
    ]) {
      for (const level of ['easy', 'master']) {
        const [one, other] = [0, 1].map(() => playOut([level, level], options, 'x'));
        expect(one.status().over).to.equal(true);
        expect(one.record()).to.deep.equal(other.record());
      }
    }
  });
});
