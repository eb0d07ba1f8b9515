import { expect } from '@open-wc/testing';
import { dice } from './fixtures/dice.js';
import { createMatch, readRecord, replay } from './index.js';

/** Everyone bids at once. */
const auction = {
  id: 'auction',
  version: 1,
  options: { seats: { kind: 'integer', label: 'Seats', default: 3, min: 0, max: 9 } },
  seats: ({ seats }) => Array.from({ length: seats }, (_, seat) => (seat ? {} : { bot: 'miser' })),
  setup: ({ seats }) => Array(seats).fill(null),
  play: (bids, move, { seat }) => bids.with(seat, Number(move)),
  legalMoves: (_, seat) => [String(seat)],
  view: (bids, seat) => bids[seat],
  status(bids) {
    const waiting = [...bids.keys()].filter((seat) => bids[seat] === null);
    return { turn: waiting[0] ?? null, waiting, scores: bids.map(Number), over: !waiting.length };
  },
  result: (bids, _, seat) => ({
    board: 'all',
    label: 'All',
    order: 'high',
    unit: 'coins',
    score: bids[seat],
    rankable: true,
    ...(!bids[seat] && { unfinished: 'No bid' }),
  }),
};

describe('seats', () => {
  it('that are waiting move in any order, once each, and the record keeps who moved', () => {
    const match = createMatch(auction);
    expect([match.play('7', 2), match.play('8', 2).code, match.play('5', 3).code]).to.deep.equal([
      { ok: true },
      'not-your-turn',
      'not-your-turn',
    ]);
    match.play('4');
    expect([match.status().turn, match.legalMoves(), match.legalMoves(2)]).to.deep.equal([
      1,
      ['1'],
      [],
    ]);
    match.play('0', 1);
    expect(replay(auction, JSON.stringify(match.record())).status().scores).to.deep.equal([
      4, 0, 7,
    ]);
    match.undo();
    expect(match.status().scores).to.deep.equal([4, 0, 7]);
    expect(match.status().waiting).to.deep.equal([1]);
  });

  it('each have a result, by default the first person’s, which does not rank if it is unfinished', () => {
    const match = createMatch(auction);
    for (const bid of ['4', '0', '7']) match.play(bid);
    expect(match.result(2)).to.include({ score: 7, rankable: true });
    expect(match.result()).to.include({ unfinished: 'No bid', rankable: false });
  });

  it('are one to eight, in rules and in a record', () => {
    for (const seats of [0, 9])
      expect(() => createMatch(auction, { options: { seats } })).to.throw('1 to 8 seats');
    for (const seat of [8, -1, '1', 0.5])
      expect(() =>
        readRecord({ ...createMatch(auction).record(), moves: [[0, '1', seat]] }),
      ).to.throw('move 1');
  });

  it('come from `opponent` or the scores where rules list none, and their records name none', () => {
    const match = createMatch({ ...dice, opponent: () => ({ seat: 0, bot: 'quick' }) });
    match.play('roll', 0);
    expect([match.seats, createMatch(dice).seats, match.record().moves]).to.deep.equal([
      [{ bot: 'quick' }, {}],
      [{}, {}],
      [[0, 'roll']],
    ]);
  });
});

describe('a match that could not be replayed', () => {
  it('is refused for a daily that is no date', () => {
    for (const daily of ['x', '2030-13-01', true, new Date()])
      expect(() => createMatch(dice, { daily })).to.throw('daily must be a date');
  });

  it('is refused for a clock whose deadline never advances, or barely', () => {
    for (const step of [0, -1, 1e-9]) {
      const fire = (state) => ({ ...state, due: state.due + step });
      const match = createMatch(
        { ...dice, clock: { ...dice.clock, fire } },
        { options: { timed: true } },
      );
      expect(() => match.advance(2000)).to.throw('clock.fire must move it on');
    }
  });

  it('does not come of a deadline between two milliseconds that ends the game', () => {
    const rules = { ...dice, clock: { due: () => 0.5, fire: (state) => ({ ...state, goal: 0 }) } };
    const match = createMatch(rules);
    match.advance(9);
    expect(replay(rules, match.record()).status().over).to.equal(true);
  });
});
