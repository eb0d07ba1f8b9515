import { rulesConformance } from '#conformance';
import { expect } from '@open-wc/testing';
import { createMatch, replay } from 'parlour/core';
import builtIn from '../puzzles/built-in.js';
import { answersIn, missesFor, packOf, puzzleOf, solveAll } from './fixtures/games.js';
import { rules } from './index.js';

rulesConformance(rules, {
  variants: {
    'built in': {},
    'an own pack': { pack: packOf('ёлка', 'ice cream', 'Straße', '山'), levels: 50 },
  },
  tries: 40,
  move(match, random) {
    const answer = answersIn(match.record())[match.view().level - 1];
    return `guess:${random(3) ? missesFor(answer)[random(5)] : answer}`;
  },
  suspectMoves: [
    'guess:',
    'CAT',
    'guess:CAT',
    'guess:cat',
    'guess:!!!',
    'guess:ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  ],
  disguise: (state) => ({
    ...state,
    puzzles: state.puzzles.map((puzzle, index) =>
      index === state.current
        ? {
            ...puzzle,
            answer: puzzle.answer.replace(/\S/gu, 'Q'),
            ...(state.misses.length < 3 && { hint: '?' }),
          }
        : null,
    ),
  }),
  golden: new URL('./golden/games.json', import.meta.url),
});

const matchOf = (...answers) =>
  createMatch(rules, { options: { pack: packOf(...answers) }, seed: 'abc' });
const guessAll = (match, words) => words.map((word) => match.play(`guess:${word}`));
const dealt = (setup) => createMatch(rules, setup).record();

describe('Four Pics', () => {
  it('is won with 50 points by ten words at the first attempt', () => {
    const match = solveAll(createMatch(rules));
    expect(match.status()).to.deep.equal({ turn: null, scores: [50], over: true });
    expect(match.result()).to.include({ board: 'words-10', score: 50, rankable: true });
  });

  it('gives 5 points at the first attempt, down to 1 at the fifth', () => {
    for (const [misses, points] of [5, 4, 3, 2, 1].entries()) {
      const match = matchOf('whisk');
      guessAll(match, [...missesFor('whisk').slice(0, misses), 'whisk']);
      expect(match.view().words).to.deep.equal([{ answer: 'WHISK', attempts: misses + 1, points }]);
    }
  });

  it('shows the hint after the third miss, and starts the next word afresh', () => {
    const match = matchOf('cat', 'dog');
    const hints = missesFor('cat')
      .slice(0, 4)
      .map((word) => (match.play(`guess:${word}`), match.view().hint));
    expect(hints).to.deep.equal([null, null, 'A hint', 'A hint']);
    match.play(`guess:${answersIn(match.record())[0]}`);
    expect(match.view()).to.include({ level: 2, attemptsLeft: 5, hint: null, score: 1 });
  });

  it('hints at the first letter where a puzzle has no hint', () => {
    const pack = { format: 1, puzzles: [puzzleOf('whisk', { hint: undefined })] };
    const match = createMatch(rules, { options: { pack } });
    guessAll(match, missesFor('whisk').slice(0, 3));
    expect(match.view().hint).to.equal('W…');
  });

  it('ends at the fifth miss, shows the word and keeps the score', () => {
    const match = createMatch(rules);
    const [first, second] = answersIn(match.record());
    guessAll(match, [first, ...missesFor(second)]);
    expect(match.view().words[1]).to.deep.equal({ answer: second, attempts: 5, points: 0 });
    expect(match.result()).to.include({ score: 5, rankable: true });
    expect(match.play(`guess:${second}`)).to.include({ code: 'game-over' });
  });

  it('takes no attempt for an unfinished answer, or one already tried in any case', () => {
    const match = matchOf('whisk');
    const codes = guessAll(match, ['whis', 'whisks', 'wishk', 'WISHK']).map(({ code }) => code);
    expect(codes).to.deep.equal(['wrong-length', 'wrong-length', undefined, 'already-tried']);
    expect(match.view().attemptsLeft).to.equal(4);
  });

  it('minds neither case, Unicode form, accents nor spaces', () => {
    const spellings = [
      ['Café', 'CAFE\u0301'],
      ['cafe\u0301', 'cafe'],
      ['Straße', 'STRAẞE'],
      ['ёлка', 'ЕЛКА'],
      ['ήλιος', 'ηλιοσ'],
      ['łódź', 'lodz'],
      ['İki', 'iki'],
      ['ice cream', 'icecream'],
      ['ｃａｔ', 'cat'],
    ];
    for (const [answer, typed] of spellings) {
      const match = matchOf(answer);
      match.play(`guess:${typed}`);
      expect(match.view().score, answer).to.equal(5);
    }
  });

  it('keeps a vowel sign on its letter’s tile, and tells it from the bare letter', () => {
    const match = matchOf('किताब');
    expect(match.view().length).to.equal(3);
    expect(match.view().bank).to.include.members(['कि', 'ता', 'ब']);
    guessAll(match, ['कतब', 'किताब']);
    expect(match.view().score).to.equal(4);
  });

  it('takes decoys from the pack alone where it names its language and has enough letters', () => {
    const pack = { ...packOf('kedi', 'güneş', 'çorba'), lang: 'tr' };
    const banks = [...'abcdef'].flatMap(
      (seed) => createMatch(rules, { options: { pack }, seed }).view().bank,
    );
    expect(banks.join('')).to.match(/^[KEDİGÜNŞÇORBA]+$/);
  });

  it('refuses a date that is none', () => {
    for (const date of ['soon', '2030-02-30', 5])
      expect(() => dealt({ options: { date } })).to.throw('date: it must be a date');
  });

  it('gives BALLOON two L and two O tiles', () => {
    const { bank } = matchOf('balloon').view();
    for (const twin of 'LO') expect(bank.filter((tile) => tile === twin)).to.have.length.above(1);
  });

  it('deals at least 12 tiles, 4 or more of them decoys in the answer’s alphabet', () => {
    for (const [answer, alphabet] of [
      ['a', /^[A-Z]$/],
      ['кот', /^[А-Я]$/],
      ['γατα', /^[Α-Ω]$/],
      ['internationalisation', /^[A-Z]$/],
    ]) {
      const { bank } = matchOf(answer).view();
      expect(bank.length).to.be.at.least(Math.max(12, answer.length + 4));
      // A long word's four decoys may all happen to be letters that it has.
      if (answer.length < 5) expect(new Set(bank).size).to.be.above(new Set(answer).size);
      for (const tile of bank) expect(tile).to.match(alphabet);
    }
  });
});

describe('a deal of Four Pics', () => {
  it('goes from easy to hard, with other words and another order for another seed', () => {
    const [one, other] = ['a', 'b'].map((seed) => dealt({ seed }));
    expect(one.options.pack.puzzles.map(({ grade }) => grade).join('')).to.match(
      /^1{3,4}2{3,4}3{3,4}$/,
    );
    expect(answersIn(one)).not.to.deep.equal(answersIn(other));
    const orders = [...'abcdefgh'].map((seed) =>
      JSON.stringify(
        dealt({ seed, options: { pack: packOf('cat') } }).options.pack.puzzles[0].pictures,
      ),
    );
    expect(new Set(orders).size).to.be.above(3);
  });

  it('has as many words as asked for, or as the pack has', () => {
    expect(new Set(answersIn(dealt({ options: { levels: 50 } }))).size).to.equal(50);
    expect(matchOf('cat', 'dog', 'hen').view().levels).to.equal(3);
    expect(() => dealt({ options: { levels: 51 } })).to.throw(
      'levels must be a whole number from 1 to 50',
    );
  });

  it('leaves solved puzzles out until all are used', () => {
    const solved = [];
    while (solved.length < builtIn.puzzles.length)
      solved.push(...answersIn(dealt({ options: { solved } })));
    expect(new Set(solved).size).to.equal(builtIn.puzzles.length);
    expect(solved.length).to.be.below(builtIn.puzzles.length + 10);
  });

  it('is the same for everyone on a day, whatever they have solved or asked for', () => {
    const daily = dealt({ daily: '2030-01-31' });
    const options = { solved: answersIn(daily), pack: packOf('cat'), levels: 3 };
    expect(dealt({ daily: '2030-01-31', options })).to.deep.equal(daily);
  });

  it('is the same from rules that are handed the built-in pack as their content', () => {
    const record = createMatch(
      { ...rules, content: undefined },
      { daily: '2030-01-31', content: builtIn },
    ).record();
    expect(JSON.stringify(record)).to.equal(JSON.stringify(dealt({ daily: '2030-01-31' })));
    // The host compares a daily game's options as text, after a replay.
    expect(JSON.stringify(replay(rules, record).record())).to.equal(JSON.stringify(record));
  });

  it('stands alone in its record, and replays after its pack has changed', () => {
    const pack = packOf('cat', 'dog', 'hen');
    const match = solveAll(createMatch(rules, { options: { pack, levels: 2 } }));
    pack.puzzles.length = 0;
    expect(answersIn(match.record())).to.have.length(2);
    expect(replay(rules, JSON.stringify(match.record())).view()).to.deep.equal(match.view());
  });

  it('cannot be replayed from a record that lacks its puzzles, which says so', () => {
    expect(() => replay(rules, { ...dealt({}), options: {} })).to.throw('lacks its puzzles');
  });

  it('is ranked apart for each pack', () => {
    const boards = [matchOf('cat', 'dog'), matchOf('dog', 'cat'), matchOf('cat', 'hen')].map(
      (match) => match.result().board,
    );
    expect(boards[0]).to.equal(boards[1]).and.not.equal(boards[2]);
    expect(matchOf('cat', 'dog').result().label).to.equal('Test, 2 words');
  });
});
