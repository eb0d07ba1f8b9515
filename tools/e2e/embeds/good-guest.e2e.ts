import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { eventually, find, press, Site } from '../support/site.js';

const site = new Site();
before(() => site.start());
after(() => site.stop());

describe('a game in a page', () => {
  afterEach(() => site.closePages());
  const memory = () => site.script('memory-game');
  const sizeOf = async (page) => (await find(page, '.frame')).boundingBox();

  for (const [how, script] of [
    ['the screen', ''],
    ['the window, where there is no full screen', 'delete Element.prototype.requestFullscreen'],
  ]) {
    it(`fills ${how}, and goes back`, async () => {
      const { page } = await site.open(
        `<script>${script}</script>${memory()}<div style="width:700px;translate:9px"><memory-game></memory-game></div>`,
      );
      await press(page, 'Full screen');
      await find(page, '[data-full]');
      const window = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      assert.deepEqual(await sizeOf(page), { x: 0, y: 0, ...window });
      assert.equal(await page.evaluate(() => !!document.fullscreenElement), !script);
      await (script ? page.keyboard.press('Escape') : press(page, 'Full screen'));
      await eventually(async () => (await sizeOf(page)).width === 700);
    });
  }

  it('starts no worker, if it is lazy, until it is near or a script asks for it', async () => {
    const { page } = await site.open(
      `${memory()}${'<memory-game loading="lazy" rows="2"></memory-game>'.repeat(30)}`,
    );
    const phases = () => page.$$eval('memory-game', (games) => games.map(({ phase }) => phase));
    await find(page, '.cell');
    assert.deepEqual(new Set((await phases()).slice(3)), new Set(['loading']));
    assert.ok(page.workers().length <= 3);
    assert.deepEqual(await page.$$eval('memory-game', (games) => games[10].play('A1')), {
      ok: true,
    });
    await page.$$eval('memory-game', (games) => games[29].scrollIntoView());
    await eventually(async () => (await phases())[29] === 'playing');
    assert.equal((await phases())[20], 'loading');
  });

  it('has its height, if it is lazy, before it starts', async () => {
    const tags = ['memory-game', 'lines-game', 'blocks-game', 'four-pics-game'];
    const games = tags.map((tag) => `${site.script(tag)}<${tag} loading="lazy"></${tag}>`);
    const { page } = await site.open(
      `<p style="height:3000px"></p>${games.join('')}<memory-game loading="lazy" cols="6"></memory-game>`,
      { width: 375, height: 667, touch: true },
    );
    const growth = await page.$$eval('[loading]', (all) =>
      Promise.all(
        all.map(async (game) => {
          const before = game.offsetHeight;
          await game.ready;
          return game.offsetHeight - before;
        }),
      ),
    );
    assert.ok(
      growth.every((pixels) => Math.abs(pixels) <= 10),
      String(growth),
    );
  });

  it('keeps the keys that it uses from the page, and passes the others on', async () => {
    const { page } = await site.open(
      `${memory()}<memory-game></memory-game>
      <script>heard = []; onkeydown = onkeyup = ({ key }) => heard.push(key)</script>`,
    );
    await (await find(page, '.cell')).focus();
    for (const key of ['ArrowRight', 'ArrowDown', 'Space', 'F2']) await page.keyboard.press(key);
    await press(page, 'Options');
    await (await find(page, 'input.input')).type('ab');
    await page.keyboard.press('ArrowLeft');
    assert.deepEqual(await page.evaluate('heard'), ['F2', 'F2']);
  });

  it('goes on changing its scores and messages once a translator has replaced their text', async () => {
    const { page, errors } = await site.open(`${memory()}<memory-game></memory-game>`);
    const shown = await page.$eval('memory-game', async (game) => {
      await game.play('A1');
      const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
      await game.play('B1');
      return ['.score b', '.notice'].map((part) => game.shadowRoot.querySelector(part).innerText);
    });
    assert.equal(shown[0], '1');
    assert.match(shown[1], /^B1/);
    assert.deepEqual(errors, []);
  });

  it('closes its Options on Escape, and not the page’s dialog around it', async () => {
    const { page } = await site.open(
      `${memory()}<dialog><memory-game></memory-game></dialog><script>document.querySelector('dialog').showModal()</script>`,
    );
    const open = () => page.$eval('dialog', (dialog) => dialog.open);
    await press(page, 'Options');
    await find(page, '.options');
    await page.keyboard.press('Escape');
    await eventually(async () => !(await page.$('>>> .options')));
    assert.equal(await open(), true);
    await page.keyboard.press('Escape');
    assert.equal(await open(), false);
  });
});
