import { expect } from '@open-wc/testing';
import { randomSeed } from './random-seed.js';
import { createRandom, shuffled } from './random.js';

const draws = (random, count, below = 1000) =>
  Array.from({ length: count }, () => random.below(below));

/** Pearson's statistic of outcomes that should be equally likely. */
function chiSquared(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).to.equal(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('the seeded generator', () => {
  it('gives the numbers that stored records depend on', () => {
    expect(draws(createRandom('abc'), 6)).to.deep.equal([463, 885, 761, 925, 825, 659]);
  });

  it('is sfc32, word for word', () => {
    const random = createRandom('');
    random.state = [1, 2, 3, 4];
    let [a, b, c, counter] = [1n, 2n, 3n, 4n];
    for (const drawn of draws(random, 1000, 2 ** 32)) {
      const word = BigInt.asUintN(32, a + b + counter++);
      [a, b, c] = [b ^ (b >> 9n), c * 9n, ((c << 21n) | (c >> 11n)) + word].map((part) =>
        BigInt.asUintN(32, part),
      );
      expect(drawn).to.equal(Number(word));
    }
  });

  it('starts evenly from seeds that differ in one character', () => {
    const firsts = Array.from({ length: 8000 }, (_, at) => createRandom(`seed ${at}`).below(16));
    // The 99.9th percentile with 15 degrees of freedom.
    expect(chiSquared(firsts, 16)).to.be.below(37.7);
  });

  it('tells seeds apart by their length, order, case and last character', () => {
    const long = 'x'.repeat(199);
    const seeds = ['', '\0', '\0\0', 'ab', 'ba', 'Ab', '玩家', `${long}a`, `${long}b`];
    expect(new Set(seeds.map((seed) => String(createRandom(seed).state))).size).to.equal(
      seeds.length,
    );
  });

  it('does not favour low numbers where the range does not divide 2³²', () => {
    // A bare remainder would put half of these in the first third.
    const thirds = draws(createRandom('abc'), 6000, 3 * 2 ** 30).map((drawn) => drawn >>> 30);
    expect(chiSquared(thirds, 3)).to.be.below(13.8);
  });

  it('takes its draws back when an earlier state is put back', () => {
    const random = createRandom('abc');
    const { state } = random;
    const first = draws(random, 10);
    random.state = state;
    expect(draws(random, 10)).to.deep.equal(first);
  });

  it('refuses a range with nothing in it, or too much', () => {
    for (const below of [0, -1, NaN, 2 ** 32 + 1, Infinity])
      expect(() => createRandom('abc').below(below), String(below)).to.throw(RangeError);
  });

  it('makes a fresh seed of four 32-bit words each time', () => {
    const seeds = Array.from({ length: 100 }, randomSeed);
    expect(new Set(seeds).size).to.equal(100);
    for (const seed of seeds) expect(seed).to.match(/^[0-9a-z]{28}$/);
  });
});

describe('a shuffle', () => {
  it('gives every order equally often', () => {
    const { below } = createRandom('abc');
    const orders = Array.from({ length: 24_000 }, () => shuffled([...'abcd'], below).join(''));
    // The 99.9th percentile with 23 degrees of freedom.
    expect(chiSquared(orders, 24)).to.be.below(49.7);
  });

  it('keeps every item, and leaves its input as it was', () => {
    for (const items of [[], [1], [1, 1, 2, 3, 5]])
      expect(shuffled(Object.freeze(items), createRandom('abc').below).sort()).to.deep.equal(items);
  });
});
