import { expect } from '@open-wc/testing';
import * as v from 'valibot';
import { readPhrase } from './read-phrase.js';
import { resultSchema } from './scores/result-schema.js';

const nested = (text, depth, core = 'x') =>
  depth ? { text, values: { a: nested(text, depth - 1, core) } } : core;

describe('a phrase from outside', () => {
  it('is taken with plurals, lists and phrases inside it', () => {
    const size = {
      text: '{pairs, plural, one {# pair} other {# pairs}} on {boards, plural, one {# board} other {# boards}}',
      values: { pairs: 120, boards: 10 },
    };
    const board = {
      text: '{size}, against {rivals}, {players, plural, one {# player} other {# players}}',
      values: { size, rivals: ['Ada', { text: 'the computer' }], players: 3 },
    };
    const label = { text: '{set}: {board}', values: { set: 'x'.repeat(100), board } };
    expect(readPhrase(label)).to.equal(label);
  });

  const circle = { text: '{a}', values: {} };
  circle.values.a = circle;
  for (const [name, bad] of Object.entries({
    'is a string': 'Words',
    'has no text': { values: {} },
    'has other keys': { text: 'a', toString: 1 },
    'has values that are no table': { text: '{a}', values: null },
    'has a value that is nothing': { text: '{a}', values: { a: null } },
    'has a number in a list': { text: '{a}', values: { a: [1] } },
    'is too long': { text: 'x'.repeat(2000) },
    'is too deep': nested('{a}', 7),
    'holds itself': circle,
    'multiplies by its gaps': nested('{a}'.repeat(90), 6),
    'multiplies by a case that English never takes': nested(
      `{a,plural,few{${'#'.repeat(200)}}}`,
      5,
    ),
    'is short, and reads long': nested('{a}'.repeat(30), 1, 'x'.repeat(200)),
    'asks for a prototype': { text: '{__proto__}', values: {} },
    'spells that out': { text: '{_{a,select,other{_}}proto_{a,select,other{_}}}', values: {} },
  }))
    it(`is dropped if it ${name}, and its result is kept`, () => {
      const result = { board: 'a', label: 'A', order: 'low', unit: 'ms', score: 1, rankable: true };
      expect(v.parse(resultSchema, { ...result, labelPhrase: bad })).to.eql({
        ...result,
        labelPhrase: undefined,
      });
    });
});
