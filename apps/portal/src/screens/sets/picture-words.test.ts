import { expect } from '@open-wc/testing';
import { describePicture, pointsOf, searchWords } from './picture-words.js';

/** The labels that match, the best first. */
const found = (language: string, query: string, ...pictures: string[][]): string[] =>
  pictures
    .map(
      (texts) =>
        [texts[0], pointsOf(describePicture(language, texts), searchWords(query))] as const,
    )
    .filter(([, points]) => points)
    .sort(([, one], [, other]) => other - one)
    .map(([label]) => label);

describe('the search for a picture', () => {
  it('puts first what a label is a kind of, at either end of the label', () => {
    expect(found('en', 'water', ['water buffalo', ''], ['potable water', ''])[0]).to.equal(
      'potable water',
    );
    expect(found('es', 'agua', ['búfalo de agua', ''], ['agua potable', ''])[0]).to.equal(
      'agua potable',
    );
  });

  it('finds a word inside a label that has no spaces, and in either kana', () => {
    expect(found('zh-Hans', '狗', ['狗脸', ''], ['猫', ''], ['狗', ''])).to.eql(['狗', '狗脸']);
    expect(found('ja', 'いぬ', ['イヌの顔', ''], ['ネコ', ''])).to.eql(['イヌの顔']);
  });
});
