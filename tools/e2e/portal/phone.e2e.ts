import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { goTo, openPortal, sees, signIn } from '../support/portal.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';

const site = new Site();
before(() => site.start());
after(() => site.stop());

const PHONES = [
  [320, 568],
  [375, 667],
  [568, 320],
  [667, 375],
];
const GAMES = ['memory?players=4', 'lines', 'blocks', 'four-pics?seed=b'];

/** The table's area, and each button that is too small or out of sight. A board's cells and an answer's boxes go by their number. */
const measure = (scope, tag) =>
  scope.$eval(tag, async (game) => {
    await game.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const root = game.shadowRoot;
    const table = root.querySelector('.table').getBoundingClientRect();
    const bad = [...root.querySelectorAll('button:not(.cell, .box)')].filter((button) => {
      const { width, height, right, bottom } = button.getBoundingClientRect();
      return Math.min(width, height) < 39.9 || right > innerWidth || bottom > innerHeight;
    });
    const cut = [...root.querySelectorAll('.score span')].filter(
      (name) => name.scrollWidth > name.clientWidth,
    );
    return {
      area: table.width * table.height,
      tools: root.querySelectorAll('.tools button').length,
      faults: [...bad, ...cut].map((part) => part.ariaLabel ?? part.textContent.trim()),
    };
  });

async function isTheScreen(page, scope, tag, [width, height]) {
  const { area, tools, faults } = await measure(scope, tag);
  assert.ok(area / (width * height) >= 0.65, `${tag} has ${area / (width * height)} of the screen`);
  assert.ok(tools <= 5);
  assert.deepEqual(faults, [], tag);
  const scrolls = await page.$eval('html', (root) => [
    root.scrollWidth > innerWidth,
    root.scrollHeight > innerHeight,
  ]);
  assert.deepEqual(scrolls, [false, false], tag);
}

describe('a game in the portal on a phone', () => {
  afterEach(() => site.closePages());

  for (const [width, height] of PHONES) {
    it(`is the screen at ${width}×${height}`, async () => {
      const { page } = await openPortal(site, '', { width, height, touch: true });
      await signIn(page, 'admin');
      for (const game of GAMES) {
        const tag = `${game.split('?')[0]}-game`;
        await goTo(page, `#/play/${game}`);
        await find(page, tag);
        if (game === 'blocks') await press(page, 'Start');
        else await page.$eval(tag, (element) => element.resume());
        await isTheScreen(page, page, tag, [width, height]);
      }
    });
  }

  it('is the screen in the sandbox too, and follows the phone as it turns', async (test) => {
    const games = [{ manifest: 'embed/memory-game.json' }];
    site.put('/portal/games.json', JSON.stringify({ games }));
    test.after(() => site.put('/portal/games.json', readFileSync('dist/portal/games.json')));
    const { page } = await openPortal(site, '#/play/memory?rows=4', { width: 320, height: 568 });
    const frame = await frameOf(page);
    await find(frame, '.cell');
    for (const [width, height] of PHONES) {
      await page.setViewport({ width, height });
      await eventually(() =>
        page.$eval('iframe', (box) => box.getBoundingClientRect().bottom === innerHeight),
      );
      await eventually(async () => !!(await frame.$('>>> [data-side]')) === width > height);
      await isTheScreen(page, frame, 'memory-game', [width, height]);
    }
  });

  it('has every button in its menu, in words, and a panel that shows when it has more', async () => {
    const { page } = await openPortal(site, '#/play/lines?level=custom', {
      width: 568,
      height: 320,
    });
    await find(page, '.cell');
    await press(page, 'Game menu');
    const entries = await page.$$eval('>>> .menu-entries button', (all) =>
      all.map((entry) => entry.textContent.trim()),
    );
    for (const word of ['New game', 'Hint', 'Finish', 'Options', 'Sound'])
      assert.ok(entries.includes(word), word);
    await press(page, 'Options');
    const start = await find(page, '.options[data-more] .primary');
    assert.ok(await start.isIntersectingViewport({ threshold: 1 }));
  });

  for (const [where, script] of [
    ['the screen', ''],
    ['the window, where there is no full screen', 'delete Element.prototype.requestFullscreen'],
  ]) {
    it(`gives a sandboxed game ${where}, until it is left`, async (test) => {
      const games = [{ manifest: 'embed/memory-game.json' }];
      site.put('/portal/games.json', JSON.stringify({ games }));
      test.after(() => site.put('/portal/games.json', readFileSync('dist/portal/games.json')));
      const { page } = await openPortal(site, '#/play/memory?rows=4', { before: script });
      const frame = await frameOf(page);
      await find(frame, '.cell');
      assert.equal(await frame.$('>>> [aria-label="Full screen"]'), null);
      const fills = () =>
        page.$eval('iframe', (box) => {
          const { width, bottom } = box.getBoundingClientRect();
          return width === innerWidth && bottom === innerHeight;
        });
      await press(page, 'Full screen');
      await eventually(fills);
      await eventually(
        async () => (await page.evaluate('!document.fullscreenElement')) === !!script,
      );
      await press(page, 'Menu');
      await press(page, 'Leave full screen');
      await eventually(async () => !(await fills()));
      await press(page, 'Full screen');
      await eventually(fills);
      await press(page, 'Back to the games', 'link');
      await eventually(() => page.evaluate('!document.fullscreenElement'));
    });
  }

  it('has a toast outside a game that covers nothing that can be pressed', async () => {
    const { page } = await openPortal(site, '#/settings', { width: 320, height: 568 });
    await press(page, 'Dark', 'radio');
    await eventually(() =>
      page.evaluate(() => {
        const toast = document.querySelector('.toasts p')?.getBoundingClientRect();
        const boxes = [...document.querySelectorAll('a, button, input')].map((part) =>
          part.getBoundingClientRect(),
        );
        const meets = (box) =>
          box.bottom > toast.top &&
          box.top < toast.bottom &&
          box.right > toast.left &&
          box.left < toast.right;
        return toast && toast.top >= 0 && !boxes.some(meets);
      }),
    );
  });

  it('opens the leaderboard of the game on show', async () => {
    const { page } = await openPortal(site, '#/play/memory?rows=2&cols=3', {
      width: 375,
      height: 667,
    });
    await find(page, '.cell');
    await press(page, 'Menu');
    await press(page, 'Leaderboard', 'link');
    await sees(page, 'No scores');
    assert.match(page.url(), /board=solo-2x3/);
  });
});
