import { rulesConformance } from '#conformance';
import { expect } from '@open-wc/testing';
import { createMatch, replay } from 'parlour/core';
import { playOut } from '../bot/play-out.js';
import { dealOf } from './fixtures/deal.js';
import { setOf, WORDS } from './fixtures/sets.js';
import { rules } from './rules.js';

rulesConformance(rules, {
  variants: {
    alone: {},
    'against a friend, 4×6': { rows: 4, cols: 6, opponent: 'friend' },
    'against the computer, 3×2': { rows: 3, cols: 2, opponent: 'computer', revealTime: 200 },
    'with own cards and a short last row': {
      rows: 5,
      cols: 5,
      cards: Array.from({ length: 11 }, (_, at) => [`word ${at}`, { src: `${at}.png` }]),
    },
    'with a set on three boards': { rows: 2, cols: 3, opponent: 'friend', set: setOf(WORDS) },
  },
  suspectMoves: ['A1', 'A1', 'Z9', 'A0', 'A01', 'B1', 'B2', '1A', 'E5'],
  disguise(state) {
    const hide = (face, card) =>
      state.owners[card] !== null || state.turned.includes(card) ? face : '?';
    return { ...state, cards: state.cards.map(hide), fronts: state.fronts?.map(hide) };
  },
  golden: new URL('./golden/games.json', import.meta.url),
});

describe('Memory', () => {
  const setup = { options: { opponent: 'friend' }, seed: 'abc' };
  const pairs = dealOf(setup);

  it('keeps a pair up, scores it, and lets the same player go on', () => {
    const match = createMatch(rules, setup);
    pairs[0].forEach((card) => match.play(card));
    expect(match.status()).to.deep.equal({ turn: 0, scores: [1, 0], over: false });
    expect(match.view().owners.filter((owner) => owner === 0)).to.have.length(2);
    expect(match.view().moves).to.equal(1);
  });

  it('shows a miss for two seconds, takes no card meanwhile, and then passes the turn', () => {
    const match = createMatch(rules, setup);
    match.play(pairs[0][0]);
    match.play(pairs[1][0]);
    match.advance(1999);
    expect(match.play(pairs[2][0])).to.include({ ok: false, code: 'wait' });
    expect(match.view().cards.filter(Boolean)).to.have.length(2);
    match.advance(1);
    expect(match.view().cards.filter(Boolean)).to.have.length(0);
    expect(match.status().turn).to.equal(1);
  });

  it('refuses a card that is up, a card off the board, and a seat out of turn', () => {
    const match = createMatch(rules, setup);
    match.play('a1');
    expect(match.play('A1').message).to.equal('A1 is already face up.');
    expect(match.play('E1').message).to.equal('E1 is not a card. They run from A1 to D4.');
    expect(match.play('B1', 1).code).to.equal('not-your-turn');
  });

  it('has the right coordinates on 4×6 and on 6×4', () => {
    const accepts = (rows, cols, card) =>
      createMatch(rules, { options: { rows, cols } }).play(card).ok;
    expect([
      accepts(4, 6, 'F4'),
      accepts(4, 6, 'D6'),
      accepts(6, 4, 'F4'),
      accepts(6, 4, 'D6'),
    ]).to.deep.equal([true, false, false, true]);
  });

  it('shuffles over the whole board: the first card’s twin is equally likely anywhere', () => {
    const counts = {};
    for (let game = 0; game < 3000; game++) {
      const twin = dealOf({ options: { rows: 2, cols: 3 }, seed: `deal ${game}` })[0][1];
      counts[twin] = (counts[twin] ?? 0) + 1;
    }
    expect(Object.keys(counts)).to.have.length(5);
    for (const count of Object.values(counts)) expect(count).to.be.closeTo(600, 70);
  });

  for (const [options, message] of [
    ...['abc', '', '-2', '2.5', '999'].map((rows) => [
      { rows },
      `rows must be a whole number from 2 to 10, not "${rows}".`,
    ]),
    [
      { rows: 5, cols: 5 },
      'rows × cols must be an even number, 52 at most, and 5×5 is 25. Try 4×5 or 5×4 or 5×6 or 6×5.',
    ],
    [{ rows: 10, cols: 6 }, 'and 10×6 is 60. Try 10×5.'],
    [{ revealTime: 50 }, 'reveal-time must be a whole number from 200 to 10000'],
    [{ level: 'expert' }, 'level must be one of easy, normal, hard, master'],
  ]) {
    it(`refuses ${JSON.stringify(options)}`, () =>
      expect(() => createMatch(rules, { options })).to.throw(message));
  }

  it('ranks games alone by fewest moves, against the computer by most pairs, and friends not at all', () => {
    const resultOf = (levels, options) => {
      const match = playOut(levels, options, 'a');
      return replay(rules, { ...match.record(), marks: [] }).result();
    };
    expect(resultOf(['hard'], { cols: 6 })).to.include({
      board: 'solo-4x6',
      order: 'low',
      unit: 'moves',
      rankable: true,
    });
    expect(resultOf(['hard', 'hard'], { opponent: 'computer', level: 'hard' })).to.include({
      board: 'hard-4x4',
      order: 'high',
      rankable: true,
    });
    expect(resultOf(['hard', 'hard'], {})).to.include({ rankable: false });
  });

  it('does not rank an unfinished game that ran out of time with few moves', () => {
    const match = createMatch(rules);
    match.advance(86_400_000);
    expect([match.status().over, match.result().rankable]).to.deep.equal([true, false]);
  });
});
