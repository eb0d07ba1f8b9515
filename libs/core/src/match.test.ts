import { expect } from '@open-wc/testing';
import { dice, rollToTheEnd } from './fixtures/dice.js';
import { createMatch, LIMITS, replay, winnerOf } from './index.js';

const start = (options = {}) => createMatch(dice, { options, seed: 'abc' });

describe('a match', () => {
  it('shows the view of the seat to move, of a seat that is named, or of an onlooker', () => {
    const match = start();
    match.play('roll');
    expect([match.view().seat, match.view(0).seat, match.view(null).seat]).to.deep.equal([
      1,
      0,
      null,
    ]);
  });

  it('refuses a move out of turn, one that is no short text, and any after the end', () => {
    const match = start();
    const answers = [match.play('roll', 1), match.play(7), match.play('roll'.padEnd(201))];
    answers.push(rollToTheEnd(match).play('roll'));
    expect(answers.map(({ code }) => code)).to.deep.equal([
      'not-your-turn',
      'bad-move',
      'bad-move',
      'game-over',
    ]);
    expect(match.legalMoves()).to.deep.equal([]);
  });

  it('passes on the rules’ refusal, and takes back what they drew', () => {
    const match = start();
    expect(match.play('$& {move}')).to.deep.equal({
      ok: false,
      code: 'unknown',
      message: '$& {move} is no move.',
      values: { move: '$& {move}' },
    });
    expect(rollToTheEnd(match).record()).to.deep.equal(rollToTheEnd(start()).record());
    expect(match.status()).to.deep.equal(rollToTheEnd(start()).status());
  });

  it('fires each deadline at its own moment, and before a move in the same millisecond', () => {
    const match = start({ timed: true });
    match.advance(3000.9);
    expect([match.time, match.due, match.view().fined]).to.deep.equal([
      3000,
      4000,
      [1000, 2000, 3000],
    ]);
    match.play('roll');
    expect(replay(dice, match.record()).view()).to.deep.equal(match.view());
  });

  it('does not let time run backwards, or on after the end', () => {
    const match = rollToTheEnd(start({ timed: true }));
    for (const ms of [-1, NaN]) expect(() => match.advance(ms)).to.throw(RangeError);
    match.advance(5000);
    expect([match.time, match.due]).to.deep.equal([0, null]);
  });

  it('undoes to the moment before the last move, with the same roll to come', () => {
    const match = start({ timed: true });
    expect([match.undo(), match.record().marks]).to.deep.equal([false, ['seed']]);
    match.advance(1500);
    match.play('roll');
    const rolled = match.view();
    match.advance(9000);
    expect([match.undo(), match.time]).to.deep.equal([true, 1500]);
    match.play('roll');
    expect(match.view()).to.deep.equal(rolled);
  });

  it('hands out records that can be changed without changing it', () => {
    const match = rollToTheEnd(start());
    const [record, text] = [match.record(), JSON.stringify(match.record())];
    record.options.goal = record.moves[0][0] = record.marks[0] = 5;
    expect(JSON.stringify(match.record())).to.equal(text);
  });

  it('names a winner only where one seat of several leads', () => {
    const winners = [[1, 2], [3, 2, 2], [2, 2], [5]].map((scores) => winnerOf({ scores }));
    expect(winners).to.deep.equal([1, 0, null, null]);
  });
});

describe('a match that reaches a limit', () => {
  function expectEndedAndReadable(match) {
    const again = replay(dice, JSON.stringify(match.record()));
    expect(match.status()).to.include({ over: true, turn: null });
    expect(match.result().score).to.be.above(0);
    expect([again.status(), again.result()]).to.deep.equal([match.status(), match.result()]);
  }

  it('ends at 200,000 moves, keeps its score, and can be read back', () => {
    const match = rollToTheEnd(start({ goal: 1e9 }));
    expect(match.record().moves.length).to.equal(LIMITS.moves);
    expectEndedAndReadable(match);
  });

  it('ends at 24 hours, keeps its score, and can be read back', () => {
    const match = start();
    match.play('roll');
    match.advance(Infinity);
    expect(match.time).to.equal(LIMITS.time);
    expectEndedAndReadable(match);
  });

  for (const filler of ['x', '"']) {
    it(`ends before moves full of ${filler} take its record over 5 MB`, () => {
      const match = start({ goal: 1e9 });
      match.advance(LIMITS.time - 1);
      rollToTheEnd(match, 'roll'.padEnd(LIMITS.text, filler));
      expect(JSON.stringify(match.record()).length).to.be.within(0.99 * LIMITS.size, LIMITS.size);
      expectEndedAndReadable(match);
    });
  }
});
