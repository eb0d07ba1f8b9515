import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { rules } from 'parlour/blocks/rules';
import { replay } from 'parlour/core';
import { playBlocks } from '../support/blocks-player.js';
import { eventually, find, press, Site } from '../support/site.js';

describe('the built Blocks, from another origin', () => {
  const site = new Site({ shell: true });
  before(() => site.start());
  after(() => site.stop());

  const open = (attributes, options = {}, more = '') =>
    site.open(`${site.script('blocks-game')}<blocks-game ${attributes}></blocks-game>${more}`, {
      width: 420,
      height: 640,
      ...options,
    });
  const recordOf = (page) => page.$eval('blocks-game', (game) => game.record());
  const textOf = async (page, selector) =>
    (await find(page, selector)).evaluate((part) => part.textContent.trim());

  it('plays a sprint by real keys, without scrolling, and its replay ends on the same time', async () => {
    const { page, errors } = await open(
      'mode="sprint" motion="reduced"',
      {},
      '<div style="height: 3000px"></div>',
    );
    await playBlocks(page, { careful: true });
    assert.equal(await textOf(page, 'h2'), 'Finished!');
    assert.equal(await page.evaluate(() => scrollY), 0);
    const time = await textOf(page, '.big');
    const record = await recordOf(page);
    const { score, rankable } = replay(rules, record).result();
    assert.deepEqual([score, rankable], [record.time, true]);

    await press(page, 'Replay');
    for (const speed of [1, 2, 4])
      await (await find(page, `[aria-label="Speed ${speed}×"]`)).click();
    await find(page, '.replay [aria-label="Play"]');
    assert.equal(await textOf(page, '.score b'), time);
    assert.deepEqual(errors, []);
    await page.close();
  });

  it('follows a finger: a tap turns, a drag moves, a flick drops or holds, and the buttons end the game', async () => {
    const { page, errors } = await open('queue="TJL"', { touch: true });
    await (await find(page, '.panel .primary')).tap();
    await find(page, '.steered');
    const { x, y, width } = await (await find(page, 'canvas')).boundingBox();
    const session = await page.createCDPSession();
    /** A stroke through points in cells, stamped with its own times so that load cannot stretch it. */
    async function stroke(milliseconds, ...points) {
      const start = Date.now() - milliseconds;
      const touch = (type, share, touchPoints) =>
        session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints,
          timestamp: (start + share * milliseconds) / 1000,
        });
      for (const [at, [column, row]] of points.entries()) {
        const point = { x: x + (column * width) / 10, y: y + (row * width) / 10 };
        await touch(at ? 'touchMove' : 'touchStart', at / points.length, [point]);
      }
      await touch('touchEnd', 1, []);
    }
    await stroke(60, [5, 10]);
    await stroke(400, [5, 10], [3.8, 10.2], [2.5, 10.3]);
    await stroke(80, [5, 12], [5, 10], [5.3, 7]);
    await stroke(80, [5, 8], [5.4, 10.5], [5.8, 13]);
    const moves = (await recordOf(page)).moves
      .map(([, move]) => move)
      .filter((move) => move !== 'down');
    assert.deepEqual(moves, ['cw', 'left', 'left', 'hold', 'drop']);
    await playBlocks(page, { hand: 'touch' });
    assert.deepEqual(errors, []);
    await page.close();
  });

  it('lets the computer play a marathon under a policy that forbids workers and inline styles', async () => {
    const { page, errors } = await site.open(
      '<script src="/embed/blocks-game.js"></script><blocks-game autoplay level="15"></blocks-game>',
      { width: 420, height: 640, headers: { 'content-security-policy': "default-src 'self'" } },
    );
    await eventually(() => page.$eval('blocks-game', (game) => game.view?.lines >= 3));
    const cells = await page.$$eval('>>> .next .miniature:first-of-type i', (all) =>
      all.map((cell) => cell.style.gridArea),
    );
    assert.equal(new Set(cells).size, 4);
    assert.deepEqual(errors, []);
    await page.close();
  });

  it('runs the snippets of its manual as they stand', async () => {
    const snippets = [
      ...readFileSync('docs/games/blocks.md', 'utf8').matchAll(/```html\n(.*?)```/gs),
    ];
    assert.ok(snippets.length);
    for (const [, snippet] of snippets) {
      const files = { '/blocks-game.js': readFileSync('dist/embed/blocks-game.js') };
      const { page, errors } = await site.open(snippet, { files, width: 420, height: 640 });
      await find(page, '.panel.start');
      assert.deepEqual(errors, []);
      await page.close();
    }
  });
});
