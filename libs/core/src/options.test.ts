import { expect } from '@open-wc/testing';
import { ParlourError } from './error.js';
import { readOptions } from './options.js';

const values = { a: 'A', b: 'B', c: 'C' };
const spec = {
  boardSize: { kind: 'integer', default: 4, min: 2, max: 10 },
  freeTurn: { kind: 'flag', default: false },
  name: { kind: 'text', default: '' },
  level: { kind: 'choice', default: 'a', values },
  packs: { kind: 'list', default: ['a'], values },
  grid: {
    kind: 'data',
    default: null,
    parse(given) {
      if (given === 'torn') throw new Error('it is torn.');
      return [given].flat();
    },
  },
};

describe('reading options', () => {
  it('fills in defaults for what is missing or null, and drops what is unknown', () => {
    expect(readOptions(spec, { level: null, other: 1 })).to.deep.equal({
      boardSize: 4,
      freeTurn: false,
      name: '',
      level: 'a',
      packs: ['a'],
      grid: null,
    });
  });

  for (const [name, meaning, ...givens] of [
    ['boardSize', 2, 2, '2', ' 02 '],
    ['boardSize', 10, 10, '10'],
    ['freeTurn', true, true, '', 'true', 'free-turn'],
    ['freeTurn', false, false, 'false', ' FALSE '],
    ['name', '7', 7, '7'],
    ['name', ' <b>Şule ', ' <b>Şule '],
    ['level', 'b', 'b', ' B '],
    ['packs', ['a', 'c'], 'c a', 'a, c', ['c', 'a', 'c']],
    ['grid', ['x'], 'x', ['x']],
  ]) {
    it(`takes ${JSON.stringify(givens)} for ${name} as ${JSON.stringify(meaning)}, and takes that again`, () => {
      for (const given of [...givens, meaning])
        expect(readOptions(spec, { [name]: given })[name]).to.deep.equal(meaning);
    });
  }

  for (const [name, message, ...givens] of [
    [
      'boardSize',
      'board-size must be a whole number from 2 to 10',
      'abc',
      '',
      '-2',
      '2.5',
      '1e1',
      1,
      11,
      2.5,
      NaN,
      true,
      [4],
    ],
    ['freeTurn', 'free-turn must be true or false', 'no', '0', 1],
    ['name', 'name must be text of at most 200 characters', 'x'.repeat(201), {}],
    ['level', 'level must be one of a, b, c', 'd', '', 'constructor', '__proto__', ['a']],
    ['packs', 'packs must be one or more of a, b, c', 'a d', '', [], 5],
    ['grid', 'grid: it is torn.', 'torn'],
  ]) {
    it(`says "${message}"`, () => {
      for (const given of givens) {
        expect(() => readOptions(spec, { [name]: given }), String(given))
          .to.throw(ParlourError, message)
          .with.property('code', 'bad-option');
      }
    });
  }

  it('quotes a bad value briefly, however long it is', () => {
    expect(() => readOptions(spec, { level: 'x'.repeat(1e6) })).to.throw(/, not "x{40}…"\.$/);
  });
});
