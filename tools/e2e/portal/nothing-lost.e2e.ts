import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { playLines } from '../support/lines-player.js';
import { playMemory } from '../support/memory-player.js';
import {
  choose,
  fill,
  goTo,
  openPortal,
  rowsOf,
  sees,
  signIn,
  signUp,
  textOf,
} from '../support/portal.js';
import { eventually, find, frameOf, PLAIN_HTTP_HOST, press, Site } from '../support/site.js';

const MEMORY = '#/play/memory?rows=2&cols=3&reveal-time=200';

const site = new Site();
before(() => site.start());
after(() => site.stop());

const recordIn = async (scope, tag = 'memory-game') => (
  await find(scope, '.cell'),
  scope.$eval(tag, (game) => game.record())
);
const tabBeside = async (page, hash, options = {}) =>
  (await openPortal(site, hash, options, page)).page;
const textIn = async (scope, selector) =>
  (await find(scope, selector)).evaluate((part) => part.textContent);

async function begun(hash = MEMORY, options = {}) {
  const { page } = await openPortal(site, hash, options);
  await find(page, '.cell');
  await playMemory(page, 'mouse', 1);
  await eventually(async () => (await rowsOf(page, 'saved')).length);
  return page;
}

/** Has the site answer with something else for one of the portal's files, while some work goes on. */
async function withFile(path, content, work) {
  site.put(`/portal/${path}`, content);
  await work().finally(() => site.put(`/portal/${path}`, readFileSync(`dist/portal/${path}`)));
}

describe('a finished game', () => {
  afterEach(() => site.closePages());

  it('is scored later if its rules do not load, though the player plays again and closes the tab', async () => {
    let page;
    await withFile('embed/lines-game/rules.js', 'half a scr', async () => {
      ({ page } = await openPortal(site, '#/play/lines?level=hard'));
      await find(page, '.cell');
      await playLines(page, 'mouse', 1);
      await press(page, 'Finish');
      await (await find(page, '.question .primary')).click();
      await press(page, 'Play again');
      await sees(page, 'Your game is kept');
      await goTo(page, '#/scores?game=lines');
      await sees(page, 'waiting to be checked: 1 game');
      await page.close();
    });
    await sees(await tabBeside(page, '#/scores?game=lines'), 'Played 1');
  });

  it('is in Scores though its tab closed at the result, before the database had it', async () => {
    const page = await begun();
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('parlour').onsuccess = ({ target }) => {
            const saved = target.result.transaction('saved', 'readwrite').objectStore('saved');
            const hold = () => (saved.count().onsuccess = hold);
            resolve(void hold());
          };
        }),
    );
    await playMemory(page, 'mouse');
    await page.close();
    const next = await tabBeside(page, '#/scores?game=memory');
    await sees(next, 'Played 1');
    assert.deepEqual(await rowsOf(next, 'saved'), []);
  });
});

describe('one game in two tabs', () => {
  afterEach(() => site.closePages());

  async function passesBetween(first, second, scopeOf = async (page) => page) {
    await press(await scopeOf(second), 'Play here');
    await find(await scopeOf(second), '.up');
    await playMemory(second, 'mouse', 1, await scopeOf(second));
    const { moves } = await recordIn(await scopeOf(second));
    await first.bringToFront();
    assert.match(await textIn(await scopeOf(first), '.elsewhere'), /open in another tab/);
    await press(await scopeOf(first), 'Play here');
    assert.deepEqual((await recordIn(await scopeOf(first))).moves, moves);
  }

  it('is live in one, which the other can take over with every move', async () => {
    const first = await begun();
    await passesBetween(first, await tabBeside(first, MEMORY));
    await playMemory(first, 'mouse');
    await sees(first, 'checked by replay');
    assert.equal((await rowsOf(first, 'scores')).length, 1);
  });

  it('is so in the sandbox too', async () => {
    const games = [{ manifest: 'embed/memory-game.json' }];
    await withFile('games.json', JSON.stringify({ games }), async () => {
      const { page: first } = await openPortal(site, MEMORY);
      await find(await frameOf(first), '.cell');
      await playMemory(first, 'mouse', 1, await frameOf(first));
      await eventually(async () => (await rowsOf(first, 'saved')).length);
      await passesBetween(first, await tabBeside(first, MEMORY), frameOf);
    });
  });

  it('is live in the newer on plain http, which has no locks', async () => {
    const address = `${site.origin.url.replace('127.0.0.1', PLAIN_HTTP_HOST)}portal/`;
    const first = await begun(MEMORY, { address });
    const second = await tabBeside(first, MEMORY, { address });
    await find(second, '.up');
    await first.bringToFront();
    await passesBetween(second, first);
  });

  it('is not overwritten by a tab that was left idle before the first move', async () => {
    const { page: idle } = await openPortal(site, MEMORY);
    await find(idle, '.cell');
    const busy = await tabBeside(idle, MEMORY);
    await find(busy, '.cell');
    await playMemory(busy, 'mouse', 3);
    const played = await recordIn(busy);
    await busy.close();
    await idle.$eval('memory-game', (game) => game.newGame().then(() => game.play('A1')));
    await idle.reload();
    assert.deepEqual((await recordIn(idle)).moves, played.moves);
  });

  it('is live in one under <parlour-host>, where two like games on a page each have their own', async () => {
    const game = '<memory-game rows=2 cols=3></memory-game>';
    const { page } = await site.open(
      `${site.script('parlour-host')}${site.script('memory-game')}<parlour-host>${game}${game}</parlour-host>`,
    );
    const read = (tab) =>
      tab.$$eval('memory-game', (games) =>
        Promise.all(games.map(async (each) => (await each.ready, `${each.phase} ${each.moves}`))),
      );
    await page.$$eval('memory-game', (games) =>
      Promise.all(games.map((each, at) => each.play(`A${at + 1}`))),
    );
    await eventually(async () => (await rowsOf(page, 'saved', 'parlour-embeds')).length === 2);
    await page.reload();
    assert.deepEqual(await read(page), ['playing A1', 'playing A2']);
    const { page: other } = await site.newPage({}, page);
    await other.goto(page.url());
    assert.deepEqual(await read(other), ['elsewhere ', 'elsewhere ']);
  });

  for (const trusted of [true, false]) {
    it(`counts every change of its progress, ${trusted ? 'in the page' : 'in the sandbox'}`, async () => {
      const games = [{ manifest: 'embed/memory-game.json', trusted }];
      await withFile('games.json', JSON.stringify({ games }), async () => {
        const { page } = await openPortal(site, MEMORY);
        const scopes = [trusted ? page : await frameOf(page)];
        const other = await tabBeside(page, '#/play/memory?rows=2');
        scopes.push(trusted ? other : await frameOf(other));
        const countTen = async (scope) => {
          await find(scope, '.cell');
          await scope.$eval('memory-game', (game) =>
            Promise.all(
              Array.from({ length: 10 }, () => game.updateProgress((count = 0) => count + 1)),
            ),
          );
        };
        await Promise.all(scopes.map(countTen));
        assert.deepEqual(
          (await rowsOf(page, 'settings')).map(({ progress }) => progress),
          [20],
        );
      });
    });
  }
});

describe('an unfinished game', () => {
  afterEach(() => site.closePages());

  async function signInOverTheGame(page) {
    await page.$eval('button.who', (button) => button.click());
    await fill(page, { username: 'user', password: 'user' }, 'dialog[open]');
    await page.keyboard.press('Enter');
    await find(page, 'a.who');
  }

  it('goes on when its guest signs in, and is theirs from then on', async () => {
    const page = await begun();
    const { seed, moves } = await recordIn(page);
    await signInOverTheGame(page);
    await eventually(
      async () => (await page.$eval('memory-game', (game) => game.defaultName)) === 'user',
    );
    assert.equal((await recordIn(page)).seed, seed);
    await page.reload();
    assert.deepEqual((await recordIn(page)).moves, moves);
    await playMemory(page, 'mouse');
    await goTo(page, '#/scores?game=memory');
    await sees(page, '1 user', '.leaders');
    assert.deepEqual(await rowsOf(page, 'saved'), []);
  });

  it('goes on when its guest signs up', async () => {
    const page = await begun();
    const { seed } = await recordIn(page);
    await page.$eval('button.who', (button) => button.click());
    await press(page, 'Sign up', 'link');
    await fill(page, { username: 'Ada', password: 'long enough' }, 'parlour-sign-up');
    await page.keyboard.press('Enter');
    assert.equal((await recordIn(page)).seed, seed);
    await sees(page, 'Ada', '.who');
  });

  it('does not replace the one that the player who signs in had saved', async () => {
    const { page } = await openPortal(site);
    await signIn(page, 'user');
    await goTo(page, MEMORY);
    await find(page, '.cell');
    await playMemory(page, 'mouse', 1);
    const own = await recordIn(page);
    await press(page, 'Menu');
    await press(page, 'Sign out');
    await find(page, 'button.who');
    await goTo(page, MEMORY);
    await eventually(async () => (await recordIn(page)).seed !== own.seed);
    await playMemory(page, 'mouse', 1);
    await signInOverTheGame(page);
    assert.match(await textIn(page, '[part=warning]'), /another game saved/);
    await playMemory(page, 'mouse', 1);
    await press(page, 'Go to that game');
    assert.equal((await recordIn(page)).seed, own.seed);
  });

  it('with a hint and no move gives way to a fresh one, with the new settings', async () => {
    const { page } = await openPortal(site, '#/play/lines');
    await press(page, 'Hint');
    await (await find(page, '.question .primary')).click();
    await find(page, '.hinted');
    await goTo(page, '#/settings');
    await (await find(page, 'label:has([name=lines-level]):nth-child(3)')).click();
    await page.keyboard.press('Enter');
    await sees(page, 'Lines settings saved');
    await goTo(page, '#/play/lines');
    const { marks, options } = await recordIn(page, 'lines-game');
    assert.deepEqual([marks, options.level], [[], 'hard']);
  });

  it('continues from a link with over 2,000 characters of options', async () => {
    const cards = JSON.stringify(Array.from({ length: 20 }, (_, at) => `${at}`.repeat(99)));
    const page = await begun(`#/play/memory?${new URLSearchParams({ cards })}`);
    const { moves } = await recordIn(page);
    await goTo(page, '#/');
    await press(page, 'Play as guest');
    await press(page, 'Continue Memory', 'link');
    assert.deepEqual((await recordIn(page)).moves, moves);
    assert.equal(await page.$eval('memory-game', (game) => game.getAttribute('cards')), cards);
  });
});

describe('what ranks', () => {
  afterEach(() => site.closePages());

  /** Tops out at once. */
  async function dropAll(page) {
    await press(page, 'Start');
    await page.$eval('blocks-game', async (game) => {
      while ((await game.play('drop')).ok);
    });
  }

  it('is asked about before a demo spends the day’s try', async () => {
    const { page } = await openPortal(site, '#/play/blocks?daily');
    await press(page, 'Watch a demo');
    assert.match(await textIn(page, '.question'), /your one ranked try/);
    await press(page, 'Cancel');
    await find(page, '.start');
    assert.deepEqual(await rowsOf(page, 'dailyTries'), []);
  });

  it('is only the first daily game: the second is practice, and its best is its own', async () => {
    const { page } = await openPortal(site, '#/play/blocks?daily');
    await dropAll(page);
    await sees(page, 'kept, checked');
    const best = await eventually(() => page.$eval('blocks-game', (game) => game.best));
    await page.reload();
    await find(page, '.start');
    assert.match(await textIn(page, '.notice'), /Practice/);
    await page.$eval('blocks-game', (game) =>
      game
        .resume()
        .then(() => game.play('left'))
        .then(() => game.play('drop'))
        .then(() => game.pause()),
    );
    await press(page, 'Resume');
    await page.$eval('blocks-game', async (game) => {
      for (let turn = 0; !game.status.over; turn++) {
        for (let step = 0; step < 4; step++) await game.play(turn % 2 ? 'left' : 'right');
        await game.play('drop');
      }
    });
    await sees(page, 'kept as practice');
    assert.ok((await page.$eval('blocks-game', (game) => game.view.score)) > best);
    assert.doesNotMatch(await textIn(page, '.result'), /new best/);
    assert.match(await textIn(page, '.result'), /Practice/);
    await press(page, 'Leaderboard', 'link');
    await sees(page, `Played 2 Best ranked ${best} points Average of all`);
    await goTo(page, '#/play/blocks?mode=ultra');
    assert.doesNotMatch(await textIn(page, '.start'), /Best/);
  });

  it('is a friend’s try at the daily game where they are challenged to it, and the link says so', async () => {
    const page = await begun('#/play/memory?daily', {
      before: 'delete Navigator.prototype.clipboard',
    });
    await press(page, 'Challenge a friend');
    const link = await (await find(page, 'dialog[open] textarea')).evaluate((field) => field.value);
    assert.match(link, /\?daily=/);
    const friend = await begun(new URL(link).hash);
    assert.match(await textOf(friend, 'h1'), /your one try/);
    const { marks, daily } = await recordIn(friend);
    assert.deepEqual([marks, (await rowsOf(friend, 'dailyTries'))[0].date], [[], daily]);
  });

  it('is not a daily game whose deal was seen first: in a replay, by a link, or with no key pressed', async () => {
    const first = await begun('#/play/memory?daily');
    const record = await recordIn(first);
    const { page } = await openPortal(site, `#/play/memory?seed=a&seed=${record.seed}`);
    await sees(page, 'your one try', 'h1');
    await goTo(page, '#/replay');
    await choose(page, 'Open a record', { 'today.json': JSON.stringify(record) });
    await press(page, 'Watch it');
    await find(page, '.cell');
    await goTo(page, '#/play/memory?daily');
    await eventually(async () => /Practice/.test(await textIn(page, '.notice')));

    await goTo(page, '#/play/blocks?daily');
    await press(page, 'Start');
    await eventually(() => page.$eval('blocks-game', (game) => game.gameState.live.time));
    await page.keyboard.press('KeyP');
    await eventually(async () => (await rowsOf(page, 'dailyTries')).length === 2);
  });

  it('is no sprint that topped out, which is listed by its rows and is in no average', async () => {
    const { page } = await openPortal(site, '#/help');
    await signUp(page, { username: 'Ada' });
    await goTo(page, '#/play/blocks?mode=sprint');
    await dropAll(page);
    await sees(page, '0 of 40 rows: kept');
    await goTo(page, '#/scores?game=blocks');
    await sees(page, 'Played 1 Best – Average –');
    await sees(page, '0 of 40 rows', 'tbody');
  });
});
