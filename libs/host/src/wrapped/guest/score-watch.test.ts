import { expect } from '@open-wc/testing';
import { scoreIn } from './score-watch.js';

describe('a score that is read from a page', () => {
  it('is the first number, however it is written', () => {
    const scores = {
      'Score: 1,250': 1250,
      '1.250.000 Punkte': 1_250_000,
      '1\u202f250': 1250,
      '3208+8': 3208,
      '000120': 120,
      'Level-3': 3,
      '-3': -3,
      '12,5 s': 12.5,
      '0.125': 0.125,
      '1:05.250': 65.25,
      'Game over': undefined,
    };
    expect(Object.keys(scores).map(scoreIn)).to.deep.equal(Object.values(scores));
  });
});
