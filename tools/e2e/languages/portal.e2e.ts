import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { poPath, readPo } from '../../vite/src/languages/po-file.js';
import { OWN_LANGUAGES } from '../../vite/src/own-languages.js';
import { deployNewer, hostPortal } from '../fixtures/hosted-portal.js';
import { goTo, openPortal, sees, textOf } from '../support/portal.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';

const said = (tag, text, scope = 'portal') =>
  readPo(poPath(OWN_LANGUAGES, tag)).find((each) => each.scope === scope && each.text === text)
    .translation;
const browserIn = (...tags) =>
  `Object.defineProperty(navigator, 'languages', { value: ${JSON.stringify(tags)} });`;
const spoken = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const pick = async (page, tag) => (await find(page, '.language select')).select(tag);

describe('the portal’s language', () => {
  const site = new Site();
  let host;
  before(async () => ([host] = await Promise.all([hostPortal(), site.start()])));
  afterEach(() => ((host.intercept = () => false), site.closePages()));
  after(() => Promise.all([site.stop(), host.remove()]));

  it('follows the browser, and a switch in another tab reaches a sandboxed game in play', async (test) => {
    site.put(
      '/portal/games.json',
      JSON.stringify({ games: [{ manifest: 'embed/memory-game.json' }] }),
    );
    test.after(() => site.put('/portal/games.json', readFileSync('dist/portal/games.json')));
    const before = browserIn('sv', 'es-MX', 'en');
    const { page, errors } = await openPortal(site, '#/play/memory?rows=2&cols=3', { before });
    const frame = await frameOf(page);
    await (await find(frame, `[aria-label="A1, ${said('es', 'face down', 'memory')}"]`)).click();
    assert.equal(await spoken(page), 'es ltr');

    const { page: other } = await openPortal(site, '', { before }, page);
    await sees(other, said('es', 'Come on in'));
    await sees(
      other,
      said(
        'es',
        'Turn two cards and find the pairs: alone, with friends or against the computer.',
        'memory',
      ),
    );
    await pick(other, 'ar');
    await sees(other, said('ar', 'Come on in'));
    await page.bringToFront();
    await find(frame, '.frame[lang=ar][dir=rtl]');
    const [a1, b1] = await Promise.all(
      [0, 1].map(async (cell) => (await find(frame, `[data-cell="${cell}"]`)).boundingBox()),
    );
    assert.ok(a1.x < b1.x, 'The board does not mirror.');
    assert.deepEqual(await frame.$eval('memory-game', ({ moves }) => moves), ['A1']);

    await goTo(page, '#/settings');
    await page.reload();
    await sees(page, said('ar', 'Settings'), 'h1');
    await pick(page, '');
    await sees(page, said('es', 'Settings'), 'h1');
    await pick(page, 'en');
    await sees(page, 'Settings', 'h1');
    assert.deepEqual([await spoken(page), errors], ['en ltr', []]);
  });

  it('is English with one warning where its file is broken, and a second try works', async () => {
    host.intercept = ({ url }, response) =>
      url === '/languages/de.json' && !!response.end('<html>');
    const before = `${browserIn('de')} window.warnings = []; console.warn = (text) => warnings.push(text);`;
    const { page } = await openPortal(site, '', { address: host.url, before });
    await sees(page, 'Come on in');
    assert.deepEqual(await page.evaluate('warnings'), [
      'languages/de.json did not load, or is broken.',
    ]);
    await pick(page, 'de');
    await sees(page, 'That language did not load');
    assert.equal(await page.$eval('.language select', ({ value }) => value), 'en');
    host.intercept = () => false;
    await pick(page, 'de');
    await sees(page, said('de', 'Come on in'));
    assert.doesNotMatch(await textOf(page), /did not load/);
  });

  it('is kept for offline use, through an update, and no other is', async () => {
    const { page } = await openPortal(site, '#/settings', { address: host.url, offline: true });
    await eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller));
    await pick(page, 'fr');
    const stored = () =>
      page.evaluate(async () => {
        const builds = (await caches.keys()).filter((name) => name.includes('build'));
        const keys = await (await caches.open(builds.at(-1))).keys();
        return keys.flatMap(({ url }) => /languages\/([\w-]+)/.exec(url)?.[1] ?? []);
      });
    await eventually(async () => (await stored()).length >= 7);
    deployNewer(host.folder);
    await page.evaluate(() =>
      navigator.serviceWorker.ready.then((own) => own.update()).then(() => {}),
    );
    await sees(page, said('fr', 'A new version of Parlour is ready. Your games are saved.'));
    assert.deepEqual(new Set(await stored()), new Set(['fr']));

    host.intercept = (request) => !!request.socket.destroy();
    await Promise.all([page.waitForNavigation(), press(page, said('fr', 'Update'))]);
    await find(page, '#newer');
    await sees(page, said('fr', 'Settings'), 'h1');
    await goTo(page, '#/play/lines');
    await find(page, '.frame[lang=fr] .cell');
  });
});
