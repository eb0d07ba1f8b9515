import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { replay } from 'parlour/core';
import { rules } from 'parlour/lines/rules';
import { playLines } from '../support/lines-player.js';
import { eventually, find, press, Site } from '../support/site.js';

const PHONE = { width: 360, height: 640, touch: true };

describe('the built <lines-game>, from another origin', () => {
  const site = new Site({ shell: true });
  before(() => site.start());
  afterEach(() => site.closePages());
  after(() => site.stop());

  async function open(attributes, options = {}) {
    const markup = `${site.script('lines-game')}<lines-game ${attributes}></lines-game>`;
    const visit = await site.open(markup, options);
    await find(visit.page, '.cell');
    return visit;
  }
  const recordOf = (page) => page.$eval('lines-game', (game) => game.record());
  const cell = (page, name) => find(page, `[aria-label^="${name},"]`);
  const widthOf = async (page, name) => (await (await cell(page, name)).boundingBox()).width;
  async function centreOf(page, name) {
    const { x, y, width, height } = await (await cell(page, name)).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Each finger goes from its first point to its second. */
  async function swipe(page, ...fingers) {
    const session = await page.createCDPSession();
    const touch = (type, share) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: (type === 'touchEnd' ? [] : fingers).map(([from, to], id) => ({
          id,
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        })),
      });
    await touch('touchStart', 0);
    for (const share of [0.2, 0.4, 0.6, 0.8, 1]) await touch('touchMove', share);
    // A finger that rests before it lifts does not fling.
    await setTimeout(200);
    await touch('touchEnd', 1);
  }

  for (const [hand, options] of [
    ['mouse', { headers: { 'content-security-policy': "style-src 'self'" } }],
    ['touch', PHONE],
    ['keyboard', {}],
  ]) {
    it(`is played to its end by ${hand}, and its record gives the score shown`, async () => {
      const { page, errors } = await open('level="hard" seed="abc" controls="none"', options);
      if (hand === 'keyboard') await page.keyboard.press('Tab');
      await playLines(page, hand);
      const shown = await (await find(page, '.result .big')).evaluate((big) => big.textContent);
      const match = replay(rules, await recordOf(page));
      assert.ok(match.status().over && match.result().score > 0);
      assert.equal(shown, `${match.result().score} points`);
      assert.deepEqual(errors, []);
    });
  }

  const onePiece = (side, at) =>
    `board='${JSON.stringify({
      rows: side,
      cols: side,
      cells: Array.from({ length: side * side }, (_, cell) => (cell === at ? 'red round' : null)),
    })}'`;
  const played = (page) => eventually(async () => (await recordOf(page)).moves[0]?.[1]);

  it('takes a drag by finger', async () => {
    const { page } = await open(onePiece(9, 0), PHONE);
    await swipe(page, [await centreOf(page, 'A1'), await centreOf(page, 'E6')]);
    assert.equal(await played(page), 'A1-E6');
  });

  it('zooms 20×20 on a phone by a pinch, pans by a swipe, and then takes taps', async () => {
    const { page, errors } = await open(onePiece(20, 210), PHONE);
    await find(page, '.cramped');
    const { x, y } = await centreOf(page, 'K11');
    const finger = (side) => [30, 90].map((distance) => ({ x: x + side * distance, y }));
    await swipe(page, finger(-1), finger(1));
    await eventually(async () => (await widthOf(page, 'K11')) > 40);
    const pinched = await centreOf(page, 'K11');
    assert.ok(Math.hypot(pinched.x - x, pinched.y - y) < 20, 'it zooms around the fingers');

    await swipe(page, [pinched, { x: x - 60, y }]);
    const panned = await centreOf(page, 'K11');
    assert.ok(panned.x < x - 20, 'a swipe from a piece pans, and does not drag');
    assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX]), [1, 0]);
    for (const name of ['K11', 'M12']) await (await cell(page, name)).tap();
    assert.equal(await played(page), 'K11-M12');
    assert.deepEqual(errors, []);
  });

  it('gives a hint on a page that forbids workers', async () => {
    const headers = { 'content-security-policy': "worker-src 'none'" };
    const { page } = await open('seed="abc"', { headers });
    await press(page, 'Hint');
    await (await find(page, '.hinted')).click();
    assert.match(await played(page), /^[A-I]\d-[A-I]\d$/);
  });

  it('runs the snippets of its manual page', async () => {
    const manual = readFileSync('docs/games/lines.md', 'utf8');
    const snippets = [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, snippet]) => snippet);
    assert.ok(snippets.length);
    for (const snippet of snippets) {
      const files = { '/lines-game.js': readFileSync('dist/embed/lines-game.js') };
      const { page, errors } = await site.open(snippet, { files });
      await page.$eval('lines-game', (game) => game.ready);
      await find(page, '.filled');
      assert.deepEqual(errors, []);
    }
  });
});
