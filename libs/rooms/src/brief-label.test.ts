import { expect } from '@open-wc/testing';
import { inEnglish } from 'parlour/core';
import { briefLabel } from './brief-label.js';

describe('a room’s brief label', () => {
  it('ends at the first comma of a label that is only English', () => {
    expect(briefLabel({ text: '4×6, alone' })).to.eql({ text: '4×6' });
  });

  it('takes the first of a list', () => {
    const label = { text: '{parts}', values: { parts: ['4×6', { text: 'alone' }] } };
    expect(inEnglish(briefLabel(label))).to.equal('4×6');
  });

  it('keeps whole the phrases before the comma, and a set’s title', () => {
    const size = { text: '{pairs, plural, one {# pair} other {# pairs}}', values: { pairs: 6 } };
    const board = { text: '{size}, against {rival}', values: { size, rival: 'friends' } };
    const brief = briefLabel({ text: '{set}: {board}', values: { set: 'Cats, dogs', board } });
    expect(inEnglish(brief)).to.equal('Cats, dogs: 6 pairs');
    expect(brief.values.board.values).to.eql({ size });
  });
});
