import { expect } from '@open-wc/testing';
import { cellName, createMatch, replay, verifyRecord } from 'parlour/core';
import { playOut } from '../bot/play-out.js';
import { numbered, setOf, WORDS } from './fixtures/sets.js';
import { rules } from './rules.js';

/** A game, and a way to turn its cards by their words. The same seed lays them alike face up. */
function start(pairs, more = {}) {
  const options = { rows: 4, cols: 3, set: setOf(pairs), ...more };
  const match = createMatch(rules, { options, seed: 'abc' });
  const open = createMatch(rules, { options: { ...options, faceUp: true }, seed: 'abc' }).view();
  const cell = (word) =>
    cellName(
      open.fronts.findIndex(({ text }) => text === word),
      open,
    );
  const turn = (words: string) => {
    const answers = words.split(' ').map((word) => match.play(cell(word)));
    match.advance(2000);
    return answers.at(-1);
  };
  return { match, turn };
}

const reportOf = (match, seat?) =>
  Object.fromEntries(
    match.result(seat).report.items.map(({ name, item: _, ...tries }) => [name, tries]),
  );

function boardSizes(count, options) {
  const record = playOut(['hard'], { set: setOf(numbered(count)), ...options }, 'abc').record();
  const sizes = [];
  for (const moves of record.moves.keys()) {
    const { set, rows, cols } = replay(rules, record, moves + 1).view();
    sizes[set.board - 1] = `${rows}×${cols}`;
  }
  return sizes.join(' ');
}

describe('Memory with a set', () => {
  it('shares it out over boards of nearly one size, none of them a single pair', () => {
    expect([1, 6, 7, 11, 13].map((count) => boardSizes(count, { rows: 4, cols: 3 }))).to.deep.equal(
      ['1×2', '4×3', '4×2 2×3', '4×3 5×2', '5×2 4×2 4×2'],
    );
    expect(boardSizes(5, { rows: 2, cols: 2 })).to.equal('3×2 2×2');
  });

  it('plays every item in one ranked record, on the set’s own leaderboard', () => {
    const record = playOut(['easy'], { rows: 2, cols: 2, set: setOf(WORDS) }, 'abc').record();
    const { result } = verifyRecord(rules, { ...record, marks: [] });
    expect(result).to.include({ board: 'set-zoo-solo-7-on-3', rankable: true });
    expect(result.report.items.map(({ item, right }) => `${item}:${right}`).sort()).to.deep.equal(
      WORDS.map((_, at) => `${at}:1`),
    );
  });

  it('keeps each side in its half, and refuses two cards of one side', () => {
    expect(start(WORDS.slice(0, 6)).match.view().set.sides.join('')).to.equal('000000111111');
    const { match, turn } = start(WORDS.slice(0, 4));
    expect(match.view().set.sides.join('')).to.equal('01010101');
    expect(turn('dog cat').code).to.equal('same-side');
    expect([match.view().moves, match.legalMoves().length]).to.deep.equal([0, 4]);
  });

  it('face down, counts a miss only where the partner had been seen, and a confusion only with a card seen', () => {
    const { match, turn } = start(WORDS.slice(0, 4));
    turn('dog gato');
    turn('owl perro');
    turn('dog gato');
    turn('cat zorro');
    for (const pair of WORDS.slice(0, 4)) turn(pair.join(' '));
    expect(reportOf(match)).to.deep.equal({
      'dog – perro': { right: 1, wrong: 1, confusedWith: ['gato'] },
      'cat – gato': { right: 1, wrong: 1 },
      'owl – búho': { right: 1, wrong: 0 },
      'fox – zorro': { right: 1, wrong: 0 },
    });
  });

  it('face up, counts every miss, and no change of mind', () => {
    const { match, turn } = start(WORDS.slice(0, 2), { faceUp: true });
    turn('dog dog cat dog gato gato cat');
    turn('perro dog');
    expect(match.result()).to.include({ board: 'set-zoo-face-up-2-on-1', score: 3 });
    expect(reportOf(match)).to.deep.equal({
      'dog – perro': { right: 1, wrong: 1, confusedWith: ['gato'] },
      'cat – gato': { right: 1, wrong: 0 },
    });
  });

  it('face up, shows every card and not which belong together', () => {
    const { match, turn } = start(WORDS.slice(0, 2), { faceUp: true });
    turn('dog');
    expect(match.view().cards).to.deep.equal([null, null, null, null]);
    expect(match.view().fronts.map(({ text }) => text)).to.have.members(WORDS.slice(0, 2).flat());
  });

  it('takes either of two equal sides, but not a word that is another item’s other side', () => {
    const pairs = [
      ['2+2', '4'],
      ['3+1', '4'],
      ['4', 'four'],
    ];
    const match = createMatch(rules, { options: { set: setOf(pairs), faceUp: true }, seed: 'abc' });
    const view = match.view();
    const cells = (word, side) =>
      view.fronts.flatMap(({ text }, card) =>
        text === word && view.set.sides[card] === side ? cellName(card, view) : [],
      );
    const [first, second] = cells('4', 1);
    const turn = (one, other) => (match.play(one), match.play(other), match.status().scores[0]);
    expect(turn(cells('4', 0)[0], first)).to.equal(0);
    expect(turn(cells('2+2', 0)[0], first)).to.equal(1);
    expect(match.undo() && turn(second, cells('3+1', 0)[0])).to.equal(1);
    match.play(first);
    turn(cells('four', 1)[0], cells('4', 0)[0]);
    expect(Object.values(reportOf(match)).map(({ right }) => right)).to.deep.equal([1, 1, 1]);
  });

  it('names only the media of the board in play, and the next board’s once it is cleared', () => {
    const pairs = numbered(4).map(([front, back]) => [
      { text: front, sound: `${front}.mp3` },
      back,
    ]);
    const record = playOut(['hard'], { rows: 2, cols: 2, set: setOf(pairs) }, 'abc').record();
    const views = record.moves.map((_, at) => replay(rules, record, at).view());
    for (const { set, owners } of views)
      expect(set.media).to.have.length(owners.includes(null) ? 2 : 4);
    expect(views.at(-1).set.media).not.to.deep.equal(views[0].set.media);
  });

  it('is played to its end by every level of the computer, each seat with its own report', () => {
    const match = playOut(
      ['easy', 'normal', 'master'],
      { rows: 2, cols: 3, set: setOf(WORDS) },
      'abc',
    );
    const rights = [0, 1, 2].map(
      (seat) => Object.values(reportOf(match, seat)).filter(({ right }) => right).length,
    );
    expect(rights).to.deep.equal(match.status().scores);
    expect(
      playOut(['master', 'master'], { set: setOf(numbered(30)) }, 'abc').status().over,
    ).to.equal(true);
  });

  it('names what it cannot play', () => {
    const deal = (options) => () => createMatch(rules, { options });
    expect(
      deal({
        set: setOf([
          ['a', 'b'],
          ['c', ' '],
        ]),
      }),
    ).to.throw('item 2 needs a "front" and a "back"');
    expect(deal({ set: setOf(WORDS), cards: ['a', 'b'] })).to.throw('a set or own cards');
    expect(deal({ faceUp: true, opponent: 'computer' })).to.throw('for one player');
  });
});

it('Memory with its usual cards face up has a leaderboard of its own', () => {
  const match = createMatch(rules, { options: { faceUp: true } });
  const view = match.view();
  const inPairs = [...view.cards.keys()].sort((one, other) =>
    view.cards[one].localeCompare(view.cards[other]),
  );
  for (const card of inPairs) match.play(cellName(card, view));
  expect(match.result()).to.include({ board: 'face-up-4x4', score: 8, rankable: true });
});
