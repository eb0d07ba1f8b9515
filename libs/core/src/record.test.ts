import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { dice, rollToTheEnd } from './fixtures/dice.js';
import { createMatch, LIMITS, ParlourError, readRecord, replay } from './index.js';

const sound = {
  format: 1,
  game: 'dice',
  version: 1,
  options: { timed: true },
  seed: 'abc',
  moves: [
    [500, 'roll'],
    [1500, 'roll'],
  ],
  time: 3200,
  marks: [],
};

describe('reading a record', () => {
  it('takes an object or its JSON, also with a byte-order mark and CRLF', () => {
    const saved = `\ufeff${JSON.stringify(sound, null, 2).replaceAll('\n', '\r\n')}\r\n`;
    expect([readRecord(sound), readRecord(saved)]).to.deep.equal([sound, sound]);
  });

  it('needs no options or marks, and drops what it does not know', () => {
    const { options, marks, ...least } = sound;
    expect(readRecord({ ...least, score: 999 })).to.deep.equal({ ...sound, options: {} });
  });

  for (const [what, given, cause] of [
    ['is cut short', JSON.stringify(sound).slice(0, -1), 'not complete JSON'],
    ['is empty', '', 'not complete JSON'],
    ['is a list', [sound], 'not a game record'],
    ['is some other JSON', '{"name":"x"}', 'not a game record'],
    ['is newer', { ...sound, format: 2 }, 'newer Parlour'],
    ['has a strange format', { ...sound, format: '1' }, 'format is unknown'],
    ...Object.entries({
      game: 5,
      version: 1.5,
      options: [],
      seed: null,
      moves: {},
      marks: [1],
      daily: 5,
    }).map(([field, value]) => [
      `has a wrong ${field}`,
      { ...sound, [field]: value },
      `"${field}" is missing or wrong`,
    ]),
    ...[
      [499, 'roll'],
      [600.5, 'roll'],
      [LIMITS.time + 1, 'roll'],
      [600, 7],
      ['600', 'roll'],
      null,
    ].map((move) => [
      `has the move ${JSON.stringify(move)}`,
      { ...sound, moves: [sound.moves[0], move] },
      'move 2 is not [time, move] in order',
    ]),
    ['ends before its last move', { ...sound, time: 1499 }, '"time" must lie between'],
    ['lasts over 24 hours', { ...sound, time: LIMITS.time + 1 }, '24 hours'],
    ['has too many moves', { ...sound, moves: Array(LIMITS.moves + 1) }, 'over 200,000 moves'],
    ['is too long a text', ' '.repeat(LIMITS.size + 1), 'over 5 MB'],
    [
      'has too much in its options',
      { ...sound, options: { x: 'x'.repeat(LIMITS.size) } },
      'over 5 MB',
    ],
    [
      'has too much in its moves',
      { ...sound, moves: Array(30_000).fill([0, 'x'.repeat(200)]) },
      'over 5 MB',
    ],
  ]) {
    it(`refuses one that ${what}`, () =>
      expect(() => readRecord(given))
        .to.throw(ParlourError, cause)
        .with.property('code', 'bad-record'));
  }
});

describe('a replay', () => {
  it('runs on to the record’s time, or stops just after a number of moves', () => {
    const times = [undefined, 0, 1, 2, 99].map((count) => replay(dice, sound, count).time);
    expect(times).to.deep.equal([3200, 0, 500, 1500, 1500]);
    expect(replay(dice, sound).view().fined).to.deep.equal([1000, 2000, 3000]);
  });

  it('can be played on and undone', () => {
    const match = replay(dice, sound);
    match.undo();
    match.play('roll again');
    expect(match.record().moves).to.deep.equal([
      [500, 'roll'],
      [1500, 'roll again'],
    ]);
  });

  for (const [what, change, cause] of [
    ['another game', { game: 'chess' }, 'it is a game of "chess", not of dice'],
    [
      'an illegal move',
      {
        moves: [
          [0, 'roll'],
          [0, 'cheat'],
        ],
      },
      'move 2, "cheat", is illegal (cheat is no move)',
    ],
    [
      'a move after the end',
      { options: { goal: 1 } },
      'move 2, "roll", is illegal (The game is over)',
    ],
    ['a bad option', { options: { goal: 0 } }, 'goal must be a whole number'],
  ]) {
    it(`names ${what}`, () =>
      expect(() => replay(dice, { ...sound, ...change })).to.throw(ParlourError, cause));
  }

  it('either plays or names a cause, whatever a field holds', () => {
    const field = fc.constantFrom(...Object.keys(sound), 'daily');
    const awkward = fc.constantFrom({ toString: 1, valueOf: 1 }, { goal: [{ toString: 1 }] });
    fc.assert(
      fc.property(field, fc.oneof(fc.jsonValue(), awkward), (name, value) => {
        try {
          return replay(dice, { ...sound, [name]: value }).time >= 0;
        } catch (error) {
          return error instanceof ParlourError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a record of older rules', () => {
  const doubled = (rules) => ({
    ...rules,
    version: rules.version + 1,
    previous: rules,
    play: (state, move, env) =>
      rules.play(state, move, { ...env, random: (below) => 2 * env.random(below) }),
  });
  const third = doubled(doubled(dice));
  const playedBy = (rules) => rollToTheEnd(createMatch(rules, { seed: 'abc' }));

  it('replays by the rules of its own version, and keeps that version', () => {
    expect(playedBy(third).status()).not.to.deep.equal(playedBy(dice).status());
    for (const rules of [dice, third.previous, third]) {
      const match = playedBy(rules);
      const again = replay(third, match.record());
      expect([again.status(), again.record()]).to.deep.equal([match.status(), match.record()]);
    }
  });

  it('is refused by rules that are older still, or that no longer have its version', () => {
    expect(() => replay(dice, playedBy(third).record())).to.throw(
      'needs version 3 of the rules, and this is 1',
    );
    expect(() => replay({ ...third, previous: undefined }, sound)).to.throw('needs version 1');
  });
});
