import { expect } from '@open-wc/testing';
import { dice, rollToTheEnd } from './fixtures/dice.js';
import { calendarDate, createMatch, ParlourError, replay } from './index.js';

describe('setting up a match', () => {
  it('draws a fresh seed each time', () => {
    expect(createMatch(dice).record().seed).not.to.equal(createMatch(dice).record().seed);
  });

  it('refuses options that do not go together, and a seed that is too long', () => {
    expect(() => createMatch(dice, { options: { goal: 5, start: 5 } })).to.throw(
      ParlourError,
      'start must be below goal.',
    );
    expect(() => createMatch(dice, { seed: 'x'.repeat(201) })).to.throw(
      ParlourError,
      'seed must be text of at most 200',
    );
  });

  it('keeps the content that was drawn in the record, and does not draw again in a replay', () => {
    const drawing = {
      ...dice,
      draw: (options, random) => ({ ...options, goal: options.goal + 1 + random(50) }),
    };
    const match = rollToTheEnd(createMatch(drawing, { seed: 'abc' }));
    const again = replay(drawing, match.record());
    expect(match.record().options.goal).to.be.above(20);
    expect([again.record(), again.status()]).to.deep.equal([match.record(), match.status()]);
  });
});

describe('the daily game', () => {
  const daily = (date, more) => createMatch(dice, { daily: date, ...more }).record();

  it('is the same for everyone, whatever seed and rule options they ask for', () => {
    expect(daily('2030-01-31', { seed: 'mine', options: { goal: 5, start: 4 } })).to.deep.equal(
      daily('2030-01-31'),
    );
    expect(daily('2030-01-31').options.goal).to.equal(30);
  });

  it('keeps the player’s cosmetic options', () => {
    expect(daily('2030-01-31', { options: { colour: 'blue' } }).options.colour).to.equal('blue');
  });

  it('is another game the next day', () => {
    expect(daily('2030-02-01').seed).not.to.equal(daily('2030-01-31').seed);
  });

  it('is ranked, and keeps its date through a replay', () => {
    const again = replay(dice, rollToTheEnd(createMatch(dice, { daily: '2030-01-31' })).record());
    expect([again.result().rankable, again.record().daily]).to.deep.equal([true, '2030-01-31']);
  });

  it('goes by the player’s own calendar, east or west of Greenwich', () => {
    const noon = (offset) =>
      Object.assign(new Date('2030-01-31T11:30Z'), { getTimezoneOffset: () => offset });
    expect([-780, 0, 720].map((offset) => calendarDate(noon(offset)))).to.deep.equal([
      '2030-02-01',
      '2030-01-31',
      '2030-01-30',
    ]);
  });
});

describe('marks', () => {
  it('leave a game ranked once it is over, and not before', () => {
    const match = createMatch(dice);
    expect([match.result().rankable, rollToTheEnd(match).result().rankable]).to.deep.equal([
      false,
      true,
    ]);
  });

  for (const [mark, setup, act] of [
    ['seed', { seed: 'abc' }],
    ['practice', { options: { start: 10 } }],
    ['undo', {}, (match) => match.play('roll') && match.undo()],
    ['hint', {}, (match) => [match.mark('hint'), match.mark('hint')]],
    ['autoplay', {}, (match) => match.mark('autoplay')],
  ]) {
    it(`unrank a game for "${mark}", once, and last through a replay`, () => {
      const match = createMatch(dice, setup);
      act?.(match);
      const again = replay(dice, rollToTheEnd(match).record());
      expect([match.result().rankable, again.result().rankable]).to.deep.equal([false, false]);
      expect(again.record().marks).to.deep.equal([mark]);
    });
  }

  it('cannot be rubbed out of a practice game', () => {
    const record = rollToTheEnd(createMatch(dice, { options: { start: 10 } })).record();
    expect(replay(dice, { ...record, marks: [] }).result().rankable).to.equal(false);
  });
});
