import { expect } from '@open-wc/testing';
import { Language } from 'parlour/core';
import { layOut } from './layout.js';
import { PAGE, runsFromRight } from './marks.js';

const textsIn = (tag) =>
  layOut({
    language: new Language(tag, undefined, tag),
    wordsLang: 'es',
    title: 'Title',
    pack: '',
    player: 'Ada',
    date: new Date('2030-01-31T12:00'),
    words: [{ answer: 'SOL', attempts: 1, points: 5 }],
    total: 'Total',
    text: (key) => key,
  })[0].filter(({ kind }) => kind === 'text');

describe('a scoresheet', () => {
  it('has its date in its language, and its answers in theirs', () => {
    const langs = Object.fromEntries(textsIn('ja').map(({ text, lang }) => [text, lang]));
    expect(langs).to.include({ '2030年1月31日': 'ja', SOL: 'es' });
  });

  it('is mirrored in a language that runs from the right', () => {
    expect(textsIn('ar').map(({ x, anchor }) => [x, anchor])).to.deep.equal(
      textsIn('en').map(({ x, anchor }) => [PAGE.width - x, 1 - anchor]),
    );
  });

  it('sets a text in the direction of its first letter, names aside', () => {
    const texts = ['5 من 50', '\u2068Ada\u2069 فاز', 'Ada فاز', '50'];
    expect(texts.map(runsFromRight)).to.deep.equal([true, true, false, false]);
  });
});
