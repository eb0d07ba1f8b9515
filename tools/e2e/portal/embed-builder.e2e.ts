import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { fill, openPortal, sees } from '../support/portal.js';
import { press, Site } from '../support/site.js';

const site = new Site({ shell: true });
before(() => site.start());
after(() => site.stop());

it('the embed builder gives a lazy tag, and nothing for options that cannot start', async () => {
  const { page } = await openPortal(site, '#/embed');
  await press(page, 'Memory', 'radio');
  for (const [rows, cols, cause] of [
    ['abc', '4', 'Rows must be a whole number'],
    ['5', '5', 'even'],
  ]) {
    await fill(page, { 'embed-rows': rows, 'embed-cols': cols });
    await sees(page, cause, '.problem');
    assert.deepEqual(await page.$$('.code, .embed > .card .actions button'), []);
  }
  await fill(page, { 'embed-cols': '6' });
  await sees(page, '<memory-game rows="5" cols="6" loading="lazy">');
});
