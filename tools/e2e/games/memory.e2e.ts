import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { listen } from '../../server/serve.js';
import { playMemory, steerTo } from '../support/memory-player.js';
import { eventually, find, press, Site } from '../support/site.js';

describe('the built Memory, from a second origin,', () => {
  const site = new Site({ shell: true });
  let visit;
  before(() => site.start());
  after(() => site.stop());
  afterEach(async () => {
    await visit.page.browserContext().close();
    assert.deepEqual(visit.errors, []);
  });

  async function open(attributes, options) {
    visit = await site.open(
      `${site.script('memory-game')}<memory-game seed="abc" reveal-time="200" ${attributes}></memory-game>`,
      { width: 420, height: 560, ...options },
    );
    await find(visit.page, '.cell');
    return visit.page;
  }

  const textOf = async (page, selector) =>
    (await find(page, selector)).evaluate((part) => part.textContent.trim());
  const inGame = (page, read) => page.$eval('memory-game', read);
  const focused = (page) =>
    inGame(page, async (game) => {
      await game.ready;
      const { ariaLabel, textContent } = game.shadowRoot.activeElement ?? {};
      return ariaLabel ?? textContent?.trim();
    });
  const tabTo = (page, name) =>
    eventually(async () => (await focused(page)) === name || page.keyboard.press('Tab'), name);

  it('is played alone by mouse to its result and its Coach, and offers another round', async () => {
    const page = await open('');
    await playMemory(page, 'mouse');
    const moves = await inGame(page, (game) => game.view.moves);
    await find(page, '.coach');
    assert.match(
      await textOf(page, '.result'),
      new RegExp(`All pairs found!.*${moves} moves.*averages 12.4`, 's'),
    );
    await press(page, 'Play again');
    await eventually(() => inGame(page, (game) => game.view.moves === 0));
  });

  it('is played against the computer by touch, on a phone', async () => {
    const page = await open('rows="3" cols="2" opponent="computer" level="master"', {
      width: 360,
      height: 640,
      touch: true,
    });
    await playMemory(page, 'touch');
    const { scores, over } = await inGame(page, (game) => game.status);
    assert.deepEqual([over, scores[0] + scores[1]], [true, 3]);
    assert.equal(
      await textOf(page, 'h2'),
      `${scores[0] > scores[1] ? 'Player 1' : 'Computer'} wins!`,
    );
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
  });

  it('is played between friends by keyboard alone, to its goodbye, with every turn announced', async () => {
    const page = await open('rows="3" cols="4" opponent="friend" friend="Bo"');
    const heard = await (
      await find(page, '[role=status]')
    ).evaluateHandle((region) => {
      const lines = [];
      new MutationObserver(() => lines.push(region.textContent.trim())).observe(region, {
        subtree: true,
        characterData: true,
      });
      return lines;
    });
    const names = await page.$$eval('>>> [role=gridcell]', (cards) =>
      cards.map((card) => card.ariaLabel.slice(2)),
    );
    assert.deepEqual(names, Array(12).fill(', face down'));
    await tabTo(page, 'A1, face down');
    await playMemory(page, 'keyboard');

    const lines = await heard.jsonValue();
    const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
    const misses = (await inGame(page, (game) => game.view.moves)) - 6;
    assert.deepEqual(
      [count(/A pair!/), count(/No match/), count(/^(Bo|Player 1) to play/)],
      [6, misses, misses],
    );
    assert.ok(lines.at(-1).endsWith(await textOf(page, 'h2')));
    await tabTo(page, 'Quit');
    await page.keyboard.press('Enter');
    assert.match(await textOf(page, '.goodbye'), /Goodbye/);
  });

  it('takes A, A, B, C clicked within one tick as one move', async () => {
    const page = await open('');
    const { turned, moves } = await inGame(page, async (game) => {
      game.revealTime = 10_000;
      await game.ready;
      for (const card of [0, 0, 1, 2])
        game.shadowRoot.querySelectorAll('[role=gridcell]')[card].click();
      await game.ready;
      return game.view;
    });
    assert.deepEqual([turned, moves], [[0, 1], 1]);
  });

  it('has the right coordinates, keys and messages on 4×6 and then on 6×4', async () => {
    const page = await open('rows="4" cols="6"');
    for (const corner of ['F4', 'D6']) {
      await (await find(page, '[aria-label^="A1,"]')).focus();
      await steerTo(page, 'A1', 'G7');
      assert.equal(await focused(page), `${corner}, face down`);
      assert.equal(
        (await inGame(page, (game) => game.play('F6'))).message,
        `F6 is not a card. They run from A1 to ${corner}.`,
      );
      await inGame(page, (game) => Object.assign(game, { rows: 6, cols: 4 }).ready);
    }
  });

  it('deals once, with all its children, when they arrive slowly behind its tag', async (test) => {
    let finishPage;
    const slow = await listen((_, response) => {
      response.writeHead(200, { 'content-type': 'text/html' });
      response.write(`<!doctype html>${site.script('memory-game')}
        <script>seen = []; for (const type of ['game-start', 'game-error']) addEventListener(type, () => seen.push(type))</script>
        <memory-game><b>one</b><b data-pair="2">two</b><b data-pair="2">d`);
      finishPage ??= () => response.end('os</b><b>three</b></memory-game>');
    });
    test.after(() => slow.close());
    const { page } = (visit = await site.newPage());
    const loaded = page.goto(slow.url);
    await eventually(() => page.$('b').catch(() => null));
    finishPage();
    await loaded;
    const { cards } = (await inGame(page, (game) => game.record())).options;
    assert.deepEqual(
      cards
        .flat()
        .map(({ text }) => text)
        .sort(),
      ['dos', 'one', 'three', 'two'],
    );
    assert.deepEqual(await page.evaluate('seen'), ['game-start']);
  });

  it('starts from every snippet of its manual, as it stands', async () => {
    const snippets = [
      ...readFileSync('docs/games/memory.md', 'utf8').matchAll(/```html\n(.*?)```/gs),
    ];
    const { page } = (visit = await site.newPage());
    const sizes = [];
    for (const [, snippet] of snippets) {
      await page.goto(site.put(`/embed/manual-${sizes.length}.html`, snippet));
      sizes.push(await inGame(page, (game) => game.ready.then(() => game.view?.cards.length)));
      assert.ok(
        await page.$$eval('img', (pictures) => pictures.every((picture) => picture.naturalWidth)),
      );
    }
    assert.deepEqual(sizes, [24, 16, 6, 6, 6, 4]);
  });
});
