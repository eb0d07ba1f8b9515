import { expect } from '@open-wc/testing';
import { RateLimit } from './rate-limit.js';

describe('a rate limit', () => {
  let now;
  beforeEach(() => {
    now = 0;
    performance.now = () => now;
  });
  afterEach(() => delete performance.now);
  const spendAll = (limit) =>
    Array.from({ length: 20 }, () => limit.spend()).filter(Boolean).length;

  it('allows its burst, then its rate, and saves up no more than the burst', () => {
    const limit = new RateLimit(5, 2);
    const allowed = [0, 1000, 250, 250, 60_000].map((ms) => ((now += ms), spendAll(limit)));
    expect(allowed).to.deep.equal([5, 2, 0, 1, 5]);
  });

  it('takes nothing for an amount that it refuses', () => {
    const limit = new RateLimit(5, 2);
    expect([6, 5, 1].map((amount) => limit.spend(amount))).to.deep.equal([false, true, false]);
  });
});
