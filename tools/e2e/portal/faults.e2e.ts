import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { packOf } from '../../../libs/games/four-pics/src/rules/fixtures/games.js';
import { playMemory } from '../support/memory-player.js';
import { goTo, openPortal, rowsOf, sees, signIn } from '../support/portal.js';
import { eventually, find, PLAIN_HTTP_HOST, press, Site } from '../support/site.js';

const TINY = '#/play/memory?rows=2&cols=2&reveal-time=200';

describe('the portal, when things go wrong', () => {
  const site = new Site();
  before(() => site.start());
  afterEach(() => site.closePages());
  after(() => site.stop());

  const playThrough = (page) => find(page, '.cell').then(() => playMemory(page, 'mouse'));

  it('signs in and keeps a checked score on plain http, with no crypto.subtle', async () => {
    const { page, errors } = await openPortal(site, '', {
      address: `${site.origin.url.replace('127.0.0.1', PLAIN_HTTP_HOST)}portal/`,
      offline: true,
    });
    assert.deepEqual(
      await page.evaluate(() => [isSecureContext, !!crypto.subtle, !!navigator.serviceWorker]),
      [false, false, false],
    );
    await signIn(page, 'user');
    await goTo(page, TINY);
    await playThrough(page);
    await sees(page, 'kept, checked by replay');
    assert.deepEqual(errors, []);
  });

  it('shows a pack’s pictures from another origin on plain http', async () => {
    const pack = packOf('cat');
    for (const picture of pack.puzzles[0].pictures)
      picture.src = `${site.embeds.url}memory-game/cover.svg`;
    site.put('/pack.json', JSON.stringify(pack));
    const { page } = await openPortal(site, '#/play/four-pics?pack=/pack.json', {
      address: `${site.origin.url.replace('127.0.0.1', PLAIN_HTTP_HOST)}portal/`,
    });
    const picture = await find(page, `img[src^="${site.embeds.url}"]`);
    assert.ok(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth)));
  });

  it('plays, and says that nothing is kept, where the database never opens', async () => {
    const { page, errors } = await openPortal(site, TINY, {
      before: 'IDBFactory.prototype.open = () => new EventTarget();',
    });
    await sees(page, 'are not being kept. Reload');
    await playThrough(page);
    assert.deepEqual(errors, []);
  });

  it('writes nothing into a newer build’s database, says so, and plays', async () => {
    const { page } = await openPortal(site, '#/help');
    await page.goto(site.put('/newer.html', '<title>Newer</title>'));
    await page.evaluate(
      () =>
        new Promise(
          (resolve) =>
            (indexedDB.open('parlour', 1000).onsuccess = ({ target }) =>
              resolve(target.result.close())),
        ),
    );
    await page.goto(`${site.origin.url}portal/${TINY}`);
    await playThrough(page);
    await sees(page, 'Reload this one to go on keeping scores');
    for (const table of ['saved', 'pending', 'scores'])
      assert.deepEqual(await rowsOf(page, table), []);
  });

  it('goes on changing its texts while the browser translates them', async () => {
    const translate = `new MutationObserver(() => {
      const texts = document.createTreeWalker(document.body ?? document.head, NodeFilter.SHOW_TEXT), found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const text of found.filter(({ data, parentElement }) => data.trim() && !parentElement.closest('head, font, [translate=no]')))
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }).observe(document, { childList: true, subtree: true });`;
    const { page, errors } = await openPortal(site, '', { before: translate });
    await signIn(page, 'user');
    await goTo(page, TINY);
    await playThrough(page);
    await sees(page, 'checked by replay');
    await goTo(page, '#/settings');
    for (const title of ['Memory', 'Lines']) {
      await page.$eval(`form[aria-label="${title}"]`, (form) => form.requestSubmit());
      await sees(page, `${title} settings saved.`, '.toasts font');
    }
    assert.deepEqual(errors, []);
  });

  it('plays, and says that nothing is kept, where storage throws on access', async () => {
    const deny =
      "for (const name of ['indexedDB', 'sessionStorage', 'localStorage']) Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });";
    const { page, errors } = await openPortal(site, '', { before: deny });
    await sees(page, 'are not being kept');
    await goTo(page, TINY);
    await playThrough(page);
    assert.deepEqual(errors, []);
  });

  it('lets a newer build upgrade the database from another tab, and offers a reload', async () => {
    const { page } = await openPortal(site, TINY);
    await playThrough(page);
    await sees(page, 'checked by replay');
    const { page: newer } = await site.newPage({}, page);
    await newer.goto(site.put('/newer.html', '<title>Newer</title>'));
    await newer.evaluate(
      () =>
        new Promise(
          (resolve) =>
            (indexedDB.open('parlour', 1000).onsuccess = ({ target }) =>
              resolve(target.result.close())),
        ),
    );
    assert.equal((await rowsOf(newer, 'scores')).length, 1);
    await page.bringToFront();
    await sees(page, 'Reload this one to go on keeping scores. Reload');
  });

  it('offers Retry for a script that failed to load once, and leaves the other screens working', async () => {
    const path = '/portal/embed/memory-game.js';
    site.put(path, 'half a scr');
    const { page } = await openPortal(site, TINY);
    await sees(page, 'This game cannot be played');
    await goTo(page, '#/help');
    await goTo(page, TINY);
    await sees(page, 'This game cannot be played');
    site.put(path, readFileSync(`dist${path}`));
    await press(page, 'Retry');
    await playThrough(page);
  });

  it('takes no attribute from a link but the game’s options, and names a bad one', async () => {
    const { page } = await openPortal(
      site,
      '#/play/memory?rows=abc&onclick=alert(1)&assets-base=//elsewhere',
    );
    assert.match(
      await (await find(page, '.fault')).evaluate((panel) => panel.innerText),
      /rows must be a whole number/,
    );
    assert.deepEqual(await page.$eval('memory-game', (game) => game.getAttributeNames()), [
      'rows',
      'theme',
      'motion',
    ]);
    for (const hash of ['#/play/chess', '#/constructor', '#/replay/score/%E0'])
      await goTo(page, hash);
    await sees(page, 'not on this device');
  });

  it('runs no inline script, under its content security policy', async () => {
    const { page } = await openPortal(site, '#/help');
    await page.evaluate(() => {
      addEventListener(
        'securitypolicyviolation',
        ({ effectiveDirective }) => (document.title = effectiveDirective),
      );
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
      );
    });
    await eventually(async () => (await page.title()) === 'script-src-elem');
    assert.equal(await page.evaluate('window.ran'), undefined);
  });
});

describe('<parlour-host>', () => {
  const site = new Site();
  before(() => site.start());
  after(() => site.stop());

  it('keeps a page’s unfinished game, checked best score and sound setting, though its script comes last', async () => {
    const { page, errors } = await site.open(
      `${site.script('memory-game')}<parlour-host player="Ada"><memory-game rows=2 cols=3 reveal-time=200></memory-game></parlour-host>${site.script('parlour-host')}`,
    );
    const game = (read) =>
      page.$eval(
        'memory-game',
        async (element, name) => (await element.ready, element[name]),
        read,
      );
    await eventually(async () => (await game('defaultName')) === 'Ada');
    await press(page, 'Sound');
    await playMemory(page, 'mouse', 1);
    const view = await game('view');
    await eventually(async () => (await rowsOf(page, 'saved', 'parlour-embeds')).length);
    await page.reload();
    await find(page, '.up');
    assert.deepEqual([await game('view'), await game('muted')], [view, true]);

    await playMemory(page, 'mouse');
    const score = await eventually(async () => (await rowsOf(page, 'scores', 'parlour-embeds'))[0]);
    await page.reload();
    await eventually(async () => (await game('best')) === score.score);
    assert.deepEqual([score.checked, errors], [true, []]);
  });
});
