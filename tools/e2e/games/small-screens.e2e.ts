import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { eventually, find, press, Site } from '../support/site.js';

const site = new Site({ shell: true });
before(() => site.start());
after(() => site.stop());

const UPRIGHT = { width: 320, height: 568, touch: true };
const SIDEWAYS = { width: 568, height: 320, touch: true };
const PHONES = [UPRIGHT, SIDEWAYS];

async function open(game, attributes, screen, children = '') {
  const tag = `${game}-game`;
  const { page } = await site.open(
    `<style>body{margin:0}</style>${site.script(tag)}<${tag} id="game" motion="reduced" ${attributes}>${children}</${tag}>`,
    screen,
  );
  await page.evaluate('game.ready');
  return page;
}

const boxesOf = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) => all.map((part) => part.getBoundingClientRect().toJSON()));
const styleOf = (page, selector, name) =>
  page.$eval(`>>> ${selector}`, (part, name) => getComputedStyle(part)[name], name);
const gapBetween = (a, b) =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
const holds = (outer, inner) =>
  inner.left >= outer.left &&
  inner.right <= outer.right &&
  inner.top >= outer.top &&
  inner.bottom <= outer.bottom;

describe('on a small touch screen', () => {
  afterEach(() => site.closePages());

  for (const screen of PHONES) {
    const size = `${screen.width}×${screen.height}`;

    it(`Options shows a refusal by its field’s label, in view at ${size}`, async () => {
      const page = await open('lines', 'level="custom"', screen);
      await page.evaluate('game.panels.showOptions()');
      await (await find(page, '[name=cols]')).type('0');
      await press(page, 'Start');
      const shown = await (
        await find(page, '.panel [role=alert]')
      ).evaluate((alert) => {
        const { x, y, width, height } = alert.getBoundingClientRect();
        const onTop = alert.getRootNode().elementFromPoint(x + width / 2, y + height - 1);
        return onTop === alert && alert.textContent;
      });
      assert.equal(shown, 'Columns must be a whole number from 5 to 20.');
    });

    it(`Four Pics holds a long answer, a long hint and four misses at ${size}`, async () => {
      for (const answer of ['butterfly', 'grasshoppers']) {
        const pictures = [1, 2, 3, 4].map((alt) => ({ src: `${alt}.png`, alt: String(alt) }));
        const hint = 'It starts life as a caterpillar and has four wings';
        const pack = JSON.stringify({ format: 1, puzzles: [{ answer, hint, pictures }] });
        const child = `<script type="application/json">${pack}</script>`;
        const page = await open('four-pics', 'seed="a"', screen, child);
        await page.$eval('#game', async (game) => {
          const { bank, length } = game.view;
          for (let at = 0; at < 4; at++) await game.play(`guess:${bank.slice(at, at + length)}`);
        });
        const [table] = await boxesOf(page, '.table');
        const [picturesBox] = await boxesOf(page, '.pictures');
        const misses = await boxesOf(page, '.clue s');
        assert.equal(misses.length, 4);
        for (const box of await boxesOf(page, '.board :is(button, .clue > *)'))
          assert.ok(holds(table, box), answer);
        assert.ok(misses.every((miss) => gapBetween(miss, picturesBox) >= 5));
        assert.ok(picturesBox.width >= 100);
      }
    });

    it(`Blocks has finger-sized choices, and buttons clear of its board at ${size}`, async () => {
      const page = await open('blocks', '', screen);
      await press(page, 'Start');
      await find(page, '.steered');
      const parts = await boxesOf(page, ':is(.tray, .well)');
      for (const button of await boxesOf(page, '.pad button'))
        assert.ok(parts.every((part) => gapBetween(part, button) >= 6));
      const [[left], [right]] = [
        await boxesOf(page, '.pad-left'),
        await boxesOf(page, '.pad-right'),
      ];
      assert.ok(gapBetween(left, right) < 10);
      await page.evaluate('game.panels.showOptions()');
      await find(page, '.chip');
      for (const { width, height } of await boxesOf(page, '.chip'))
        assert.ok(Math.min(width, height) >= 40);
    });
  }

  it('Blocks lists its keys in How to play', async () => {
    const page = await open('blocks', '', UPRIGHT);
    await page.evaluate('game.panels.showHelp()');
    assert.ok(await (await find(page, '.help kbd')).isVisible());
  });

  const WORDS = ['environment', 'Kühlschrank', 'butterfly', 'cat', 'dog', 'sun', 'moon'];
  for (const [longest, attributes, board, leastSize] of [
    ['star', '', '8×2', 11],
    ['Geschwindigkeitsbegrenzung', '', '8×2', 9],
    ['responsibility', 'cols="4"', '4×4', 9],
  ]) {
    it(`Memory keeps words whole on ${board}, among them ${longest}`, async () => {
      const children = [...WORDS, longest].map((word) => `<b>${word}</b>`).join('');
      const page = await open('memory', `reveal-time="200" ${attributes}`, UPRIGHT, children);
      const seen = await page.$eval('#game', async (game) => {
        const faces = [];
        for (const cell of game.shadowRoot.querySelectorAll('.cell')) {
          while (game.view.turned.length === 2) await new Promise(requestAnimationFrame);
          await game.play(cell.ariaLabel.split(',')[0]);
          const text = cell.querySelector('.face span');
          const size = parseFloat(getComputedStyle(text).fontSize);
          faces.push({ word: text.textContent, size, broken: text.offsetHeight > size * 2 });
        }
        return { board: `${game.view.rows}×${game.view.cols}`, faces };
      });
      assert.equal(seen.board, board);
      assert.deepEqual(
        seen.faces.filter(({ size, broken }) => broken || size < leastSize),
        [],
      );
    });
  }

  it('Memory keeps a square board for short words', async () => {
    const children = [...'abcdefgh'].map((letter) => `<b>${letter}at</b>`).join('');
    const page = await open('memory', '', UPRIGHT, children);
    assert.equal(await page.evaluate('game.view.cols'), 4);
  });

  it('Memory shows each computer’s number, and its options start with Size', async () => {
    const page = await open('memory', 'players="4" opponent="computer"', UPRIGHT);
    const cut = await page.$$eval('>>> .seat span', (names) =>
      names.map((name) => name.scrollWidth > name.clientWidth),
    );
    assert.deepEqual(cut, [false, false, false, false]);
    await page.evaluate('game.panels.showOptions()');
    await find(page, '.fields > .size:first-child');
  });

  it('Lines offers Zoom while its cells are under 40 px, and to a mouse under 30', async () => {
    await find(await open('lines', '', UPRIGHT), '[aria-label=Zoom]');
    for (const page of [
      await open('lines', 'level="hard"', UPRIGHT),
      await open('lines', '', { ...UPRIGHT, touch: false }),
    ]) {
      await page.evaluate('new Promise((resolve) => setTimeout(resolve, 200))');
      assert.equal(await page.$('>>> [aria-label=Zoom]'), null);
    }
  });

  it('a board that a script focuses has no ring until a key is pressed', async () => {
    const page = await open('lines', '', UPRIGHT);
    await (await find(page, '.cell')).focus();
    assert.equal(await styleOf(page, '.cell:focus', 'outlineStyle'), 'none');
    await page.keyboard.press('ArrowRight');
    assert.equal(await styleOf(page, '.cell:focus', 'outlineStyle'), 'solid');
  });

  it('a tapped button does not keep its hover look', async () => {
    const page = await open('four-pics', '', UPRIGHT);
    await (await find(page, '[aria-label="Game menu"]')).tap();
    await eventually(() => page.$('>>> .game-menu'));
    assert.equal(await styleOf(page, '.tool:last-of-type', 'backgroundColor'), 'rgba(0, 0, 0, 0)');
  });
});
