import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createMatch, replay } from 'parlour/core';
import { playOut } from '../bot/play-out.js';
import { dealOf } from './fixtures/deal.js';
import { rules } from './rules.js';
import { sizeFor } from './sizes.js';

const numbered = (count) => Array.from({ length: count }, (_, at) => [`q${at}`, `a${at}`]);
const fitted = (cards) => ({ cards, ...sizeFor(cards.length) });
const solved = (options, seed = 'abc') => playOut(['hard'], options, seed);

/** The texts of the cards that match each other. */
function groupsOf(options) {
  const { cards, fronts } = solved(options).view();
  const groups = [...new Set(cards)].map((letter) =>
    fronts
      .flatMap(({ text, alt }, card) => (cards[card] === letter ? (text ?? alt) : []))
      .sort()
      .join(),
  );
  return groups.sort();
}

describe('Memory’s own cards', () => {
  it('pair a card alone with itself, and two unlike cards with each other', () => {
    const cards = ['sun', [{ src: 'dog.png', alt: 'A dog' }, 'perro']];
    expect(groupsOf(fitted(cards))).to.deep.equal(['A dog,perro', 'sun,sun']);
  });

  it('always match when they look the same, and so do their partners', () => {
    const cards = [['2+2', '4'], ['3+1', ' 4\n'], ['1+1', '2'], 'é', 'e\u0301'];
    expect(groupsOf(fitted(cards))).to.deep.equal(['1+1,2', '2+2,3+1,4,4', 'é,é,é,é']);
  });

  it('never leave cards that cannot be matched, however many look the same', () => {
    const word = fc.constantFrom(...'abcdefgh');
    fc.assert(
      fc.property(fc.array(fc.tuple(word, word), { minLength: 2, maxLength: 13 }), (cards) => {
        const match = playOut(['master', 'easy'], fitted(cards), 'abc');
        const { cards: letters, fronts, scores } = match.view();
        expect(scores[0] + scores[1]).to.equal(cards.length);
        const letterOf = new Map(fronts.map(({ text }, card) => [text, letters[card]]));
        expect(fronts.map(({ text }) => letterOf.get(text))).to.deep.equal(letters);
        for (const [one, other] of cards) expect(letterOf.get(one)).to.equal(letterOf.get(other));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('tell pictures apart that have the same description, or none', () => {
    const cards = [{ src: '1', alt: 'photo' }, { src: '2', alt: 'photo' }, { src: '3' }];
    const { cards: letters, fronts } = solved(fitted(cards)).view();
    expect(fronts.map(({ alt }) => alt)).to.deep.equal(
      fronts.map(({ src }, card) => (src === '3' ? letters[card] : `photo ${letters[card]}`)),
    );
  });

  it('are picked by the seed, and the record holds those and no others', () => {
    const options = { rows: 2, cols: 3, cards: numbered(40) };
    const [one, same, other] = ['a', 'a', 'b'].map((seed) => solved(options, seed));
    const { cards } = one.record().options;
    expect(cards.flat()).to.have.deep.members(one.view().fronts);
    expect(same.view()).to.deep.equal(one.view());
    expect(other.record().options.cards).not.to.have.deep.members(cards);
    expect(replay(rules, JSON.stringify(one.record())).view()).to.deep.equal(one.view());
  });

  it('show in a view only while they are up', () => {
    const match = createMatch(rules, { options: fitted(numbered(8)), seed: 'abc' });
    const textsInView = () => JSON.stringify(match.view()).match(/"[qa]\d"/g) ?? [];
    const pairs = dealOf(match.record());
    expect(textsInView()).to.have.length(0);
    match.play(pairs[0][0]);
    match.play(pairs[1][0]);
    expect(textsInView()).to.have.length(2);
    match.advance(2000);
    expect(textsInView()).to.have.length(0);
  });

  it('are all dealt, for any number up to 26, on a board with less than a row to spare', () => {
    for (let count = 2; count <= 26; count++) {
      const { rows, cols, cards, scores } = solved(fitted(numbered(count))).view();
      expect(scores, `${count} pairs`).to.deep.equal([count]);
      expect(rows * cols - cards.length).to.be.within(0, cols - 1);
    }
  });

  it('get the squarest board that they fill, keeping a side that is fixed', () => {
    const sizes = [
      sizeFor(6),
      sizeFor(8),
      sizeFor(11),
      sizeFor(99),
      sizeFor(6, { cols: 3 }),
      sizeFor(8, { rows: 3 }),
    ];
    expect(sizes.map(({ rows, cols }) => `${rows}×${cols}`).join(' ')).to.equal(
      '3×4 4×4 5×5 5×10 4×3 3×4',
    );
  });

  it('leave no card to turn in the gap of a short row', () => {
    const match = createMatch(rules, { options: fitted(numbered(11)) });
    expect(match.play('C5').message).to.equal('C5 is not a card. They run from A1 to B5.');
  });

  it('make a game that is not ranked, even if its record drops the mark', () => {
    const record = { ...solved(fitted(numbered(8))).record(), marks: [] };
    expect(replay(rules, record).result().rankable).to.equal(false);
  });

  it('are read from JSON with a byte-order mark and CRLF', () => {
    const cards = '\ufeff[\r\n"a",\r\n["b", "c"]\r\n]';
    expect(groupsOf({ rows: 2, cols: 2, cards })).to.deep.equal(['a,a', 'b,c']);
  });

  for (const [what, cards, message] of [
    ['no list', {}, 'cards: it must be a list of pairs.'],
    ['one pair', ['a'], 'cards: a game takes 2 to 1000 pairs, not 1.'],
    ['too many', numbered(1001), 'not 1001.'],
    ['three in a pair', ['a', ['b', 'c', 'd']], 'pair 2 must be one card or two, not 3.'],
    ['an empty card', ['a', ['b', null]], 'pair 2 has a card with no text and no picture.'],
    ['a number for a text', [{ text: 4 }, 'a'], 'pair 1 has a text that is not a string.'],
    ['a long text', ['a', 'b'.repeat(201)], 'pair 2 has a text of over 200 characters.'],
    ['huge pictures', ['a', { src: 'x'.repeat(4e6) }], 'they are over 4 MB in all.'],
    [
      'too few for the board',
      numbered(3),
      'is 4×4, which needs 8 pairs, and the cards make 3. Try 2×3.',
    ],
  ]) {
    it(`are refused, with the cause, for ${what}`, () =>
      expect(() => createMatch(rules, { options: { cards } })).to.throw(message));
  }
});
