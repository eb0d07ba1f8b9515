import { expect } from '@open-wc/testing';
import { ParlourError } from 'parlour/core';
import { explain } from './index.js';

describe('an error in words for a player', () => {
  it('keeps what was written for them', () => {
    expect(explain(new ParlourError('gone', 'It is gone.'))).to.equal('It is gone.');
    expect(explain(new DOMException('x', 'QuotaExceededError'))).to.include('storage is full');
  });

  it('has none of what a browser or a bug threw, which goes to the console', () => {
    const thrown = [
      new TypeError('x is undefined'),
      new DOMException('x', 'DataCloneError'),
      'x',
      undefined,
    ];
    const [log, logged] = [console.error, []];
    console.error = (error) => logged.push(error);
    const texts = thrown.map(explain);
    console.error = log;
    for (const text of texts) expect(text).to.match(/^Something went wrong/);
    expect(logged).to.deep.equal(thrown);
  });
});
