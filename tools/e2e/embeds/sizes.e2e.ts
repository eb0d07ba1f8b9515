import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { BUDGETS } from '../../bench/sizes.js';
import { Site } from '../support/site.js';

describe('the size budgets, in gzip', () => {
  const site = new Site({ shell: true });
  before(() => site.start());
  after(() => site.stop());

  for (const { what, kilobytes, excess = 0, measure } of BUDGETS) {
    const limit = excess ? `at most ${excess} bytes over its` : 'within';
    it(`${what} is ${limit} ${kilobytes} kB`, async () => {
      const size = await measure(site);
      assert.ok(size > 10_000 && size <= kilobytes * 1000 + excess, `It is ${size} bytes.`);
    });
  }
});
