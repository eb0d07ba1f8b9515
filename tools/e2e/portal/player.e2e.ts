import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { dealOf } from '../../../libs/games/memory/src/rules/fixtures/deal.js';
import { downloadedBy } from '../support/downloads.js';
import { playMemory } from '../support/memory-player.js';
import {
  choose,
  fill,
  goTo,
  openPortal,
  rowsOf,
  sees,
  signIn,
  signOut,
  signUp,
  textOf,
} from '../support/portal.js';
import { eventually, find, press, Site } from '../support/site.js';

const SMALL = '#/play/memory?rows=2&cols=3&reveal-time=200';
const NO_CLIPBOARD = 'delete Navigator.prototype.clipboard';

describe('a player in the portal', () => {
  const site = new Site();
  before(() => site.start());
  afterEach(() => site.closePages());
  after(() => site.stop());

  const focused = (page) =>
    page.evaluate(
      () =>
        document.activeElement.name ||
        document.activeElement.ariaLabel ||
        document.activeElement.innerText,
    );
  const recordIn = async (page) => (
    await find(page, '.cell'),
    page.$eval('memory-game', (game) => game.record())
  );
  async function finishMemory(page, hash = SMALL) {
    await goTo(page, hash);
    await find(page, '.cell');
    await playMemory(page, 'mouse');
    await sees(page, 'checked by replay');
  }
  async function copiedBy(page, button) {
    await press(page, button);
    return (await find(page, 'dialog[open] textarea')).evaluate((field) => field.value);
  }

  it('is met by the sign-in dialog, over a shelf that has loaded no game', async () => {
    const { page, errors } = await openPortal(site);
    await find(page, 'dialog[open]');
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.deepEqual(
      loaded.filter((name) => /embed\/.*\.js$/.test(name)),
      [],
    );
    const stops = [];
    for (let count = 0; count < 9; count++) {
      stops.push(await focused(page));
      await page.keyboard.press('Tab');
    }
    assert.deepEqual(stops, [
      'username',
      'password',
      'Sign in',
      'Show password',
      'Sign up',
      'Play as guest',
      'Forgot your password?',
      'Language',
      'username',
    ]);

    await fill(page, { username: 'user1', password: 'wrong' });
    await sees(page, 'only the letters A–Z and a–z');
    const kind = () => page.$eval('[name=password]', (field) => field.type);
    assert.equal(await kind(), 'password');
    await press(page, 'Show password');
    assert.equal(await kind(), 'text');
    await fill(page, { username: 'user' });
    await press(page, 'Sign in');
    await sees(page, 'The username or the password is wrong.');

    await signIn(page, 'USER', 'user');
    await page.reload();
    await sees(page, 'still has its default password');
    const other = await openPortal(site, '#/profile', {}, page);
    await page.bringToFront();
    await signOut(page);
    assert.deepEqual(
      [await focused(page), await page.$eval('[name=username]', (field) => field.value)],
      ['username', 'user'],
    );
    await page.keyboard.type('Bo');
    assert.equal(await page.$eval('[name=username]', (field) => field.value), 'Bo');
    await other.page.bringToFront();
    await sees(other.page, 'Sign in first');
    assert.deepEqual(errors, []);
  });

  it('keeps a guest’s score on signing up, and replays it from the leaderboard, a link and a file', async () => {
    const { page, errors } = await openPortal(site, SMALL, { before: NO_CLIPBOARD });
    assert.equal(await page.$('dialog'), null);
    await finishMemory(page);
    const played = await recordIn(page);
    await goTo(page, '#/sign-up');
    await sees(page, 'Keep the 1 score from this visit');
    await signUp(page, { username: 'Ada' });
    await sees(page, `Best: ${played.moves.length / 2} moves`);
    await goTo(page, '#/scores?game=memory');
    await press(page, 'Replay Ada’s game', 'link');
    await find(page, '.replay input[type=range]');
    const file = await downloadedBy(page, () => press(page, 'Download'));
    assert.deepEqual(JSON.parse(file.content), played);

    const link = new URL(await copiedBy(page, 'Copy link')).hash;
    const friend = await openPortal(site, link);
    await find(friend.page, '.replay');
    assert.deepEqual(await recordIn(friend.page), played);
    await goTo(friend.page, link.slice(0, -20));
    await sees(friend.page, 'cut short or damaged');
    await choose(friend.page, 'Open a record', { 'game.json': file.content });
    await find(friend.page, '.replay');
    assert.deepEqual([errors, friend.errors, await rowsOf(friend.page, 'scores')], [[], [], []]);
  });

  it('goes on at the same move after the tab is closed', async () => {
    const { page: first } = await openPortal(site, SMALL);
    await find(first, '.cell');
    await playMemory(first, 'mouse', 2);
    await eventually(async () => (await rowsOf(first, 'savedMoves')).at(-1)?.moves.length);
    // The database is kept busy, so that the last move's save is still on its way as the tab closes.
    await first.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('parlour').onsuccess = ({ target }) => {
            const saved = target.result.transaction('saved', 'readwrite').objectStore('saved');
            const hold = () => (saved.count().onsuccess = hold);
            resolve(void hold());
          };
        }),
    );
    await playMemory(first, 'mouse', 1);
    const { moves, seed } = await recordIn(first);
    await first.close();
    const { page } = await openPortal(site, '#/', {}, first);
    await press(page, 'Play as guest');
    await press(page, 'Continue Memory', 'link');
    const resumed = await recordIn(page);
    assert.deepEqual([resumed.moves, resumed.seed], [moves, seed]);
  });

  it('sends a challenge that deals the same game, unranked', async () => {
    const { page } = await openPortal(site, SMALL, { before: NO_CLIPBOARD });
    await finishMemory(page);
    const { seed, options } = await recordIn(page);
    const friend = await openPortal(site, new URL(await copiedBy(page, 'Challenge a friend')).hash);
    const dealt = await recordIn(friend.page);
    assert.deepEqual([dealt.seed, dealt.options, dealt.marks], [seed, options, ['seed']]);
  });

  it('has settings of their own, which are checked by the game’s rules and outlast a reload', async () => {
    const { page } = await openPortal(site, '#/help');
    await signUp(page, { username: 'Ada' });
    await goTo(page, '#/settings');
    await press(page, 'Dark', 'radio');
    await page.keyboard.press('Enter');
    await find(page, 'html.dark');
    await fill(page, { 'memory-rows': '5', 'memory-cols': '5' });
    await page.keyboard.press('Enter');
    await sees(page, '5×5 is 25');
    await fill(page, { 'memory-cols': '6' });
    await page.keyboard.press('Enter');
    await sees(page, 'Memory settings saved');
    await goTo(page, '#/play/memory');
    await page.reload();
    await find(page, '.panel.options');
    assert.deepEqual(
      await page.$eval('memory-game', (game) => [game.view.rows, game.view.cols, game.theme]),
      [5, 6, 'dark'],
    );
    await signOut(page);
    await find(page, 'html.auto');
  });

  it('starts a streak with today’s game, which has a board of its own', async () => {
    const { page } = await openPortal(site, '#/help');
    await signUp(page, { username: 'Ada' });
    await press(page, 'Today’s Memory', 'link');
    const daily = await recordIn(page);
    // The seed gives the cards away, which spares the test two seconds at each miss.
    for (const card of dealOf(daily).flat()) await press(page, `${card}, face down`, 'gridcell');
    await sees(page, '12 moves: kept, checked');
    await goTo(page, '#/');
    await sees(page, '1 day in a row');
    await goTo(page, '#/scores?game=memory');
    await sees(page, 'Ada', '.leaders');
    assert.match(await textOf(page, 'select'), /^Daily game/);
  });

  it('sees a name that is markup as text on every screen', async () => {
    const name = '<img src=x onerror=document.title=1>';
    const { page } = await openPortal(site, '#/help');
    await signUp(page, { username: 'Ada', name, city: name });
    await sees(page, `Welcome, ${name}`);
    await goTo(page, `${SMALL}&opponent=friend`);
    assert.equal(
      await (await find(page, '.seat-0 span')).evaluate((label) => label.textContent),
      name,
    );
    await finishMemory(page);
    for (const [hash, part] of [
      ['#/scores?game=memory', '.leaders'],
      ['#/profile', '.who'],
      ['#/admin/users', '.users'],
    ]) {
      if (hash.includes('admin')) await signOut(page).then(() => signIn(page, 'admin'));
      await goTo(page, hash);
      await sees(page, name, part);
      assert.equal(await page.$('>>> img[src=x]'), null);
    }
  });

  it('builds an embed: the preview follows the options, and the zip plays from its folder', async () => {
    const { page } = await openPortal(site, '#/embed');
    await press(page, 'Memory', 'radio');
    await fill(page, { 'embed-cols': '6', 'embed-player': '"><b>' });
    await sees(
      page,
      '<memory-game cols="6" player="&#34;&#62;&#60;b&#62;" loading="lazy"></memory-game>',
    );
    await find(page, '[aria-label^="F4,"]');
    const zip = await downloadedBy(page, () => press(page, 'Download zip'));
    for (const [path, bytes] of Object.entries(unzipSync(zip.content)))
      site.put(`/unzipped/${path}`, bytes);
    await page.goto(`${site.origin.url}unzipped/index.html`);
    await (await find(page, '[aria-label^="F4,"]')).click();
    await find(page, '.up img');
  });
});
