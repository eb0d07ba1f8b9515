import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { generateSW } from 'workbox-build';
import { deployNewer, hostPortal } from '../fixtures/hosted-portal.js';
import { plainPlugin } from '../fixtures/plugins.js';
import { playMemory } from '../support/memory-player.js';
import { fill, goTo, openPortal, sees, signIn, textOf } from '../support/portal.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';

const READY = 'Parlour is ready to play offline.';

describe('the service worker', () => {
  const site = new Site();
  let host;
  before(() => site.start());
  beforeEach(async () => (host = await hostPortal()));
  afterEach(() => site.closePages().then(host.remove));
  after(() => site.stop());

  const open = async (hash = '#/help', beside?) =>
    (await openPortal(site, hash, { address: host.url, offline: true }, beside)).page;
  const controlled = (page) =>
    eventually(() => page.evaluate('!!navigator.serviceWorker.controller'));
  const stored = (page, path) => page.evaluate(async (url) => !!(await caches.match(url)), path);
  const builds = async (page) =>
    (await page.evaluate('caches.keys()')).filter((name) => /build|precache/.test(name));

  function list(...ids) {
    for (const id of ids) host.write(id, plainPlugin(id));
    const games = ['embed/memory-game.json', ...ids.map((id) => `${id}/manifest.json`)];
    host.write('', {
      'games.json': JSON.stringify({
        games: games.map((manifest, index) => ({ manifest, trusted: !index })),
      }),
    });
  }

  async function playsMemory(page) {
    await page.bringToFront();
    await goTo(page, '#/play/memory?rows=2&cols=2&reveal-time=200');
    await find(page, '.cell');
    await playMemory(page, 'mouse');
    await sees(page, 'checked by replay');
  }

  async function acceptUpdate(page) {
    await page.evaluate(() =>
      navigator.serviceWorker
        .getRegistration()
        .then((found) => found.update())
        .then(() => {}),
    );
    await sees(page, 'A new version of Parlour is ready');
    await Promise.all([page.waitForNavigation(), press(page, 'Update')]);
    await find(page, '#newer');
  }

  it('stores every listed game, though the tab is closed before it has finished', async () => {
    list('listed');
    const held = [];
    host.intercept = ({ url }, response) => url === '/licences.txt' && held.push(response);
    const page = await open();
    await eventually(() => held.length);
    const { page: later } = await site.newPage({}, page);
    await page.close();
    held[0].end('Late');
    await later.goto(`${host.url}icon.svg`);
    await controlled(later);
    await host.stop();
    await later.goto(`${host.url}#/play/listed`);
    await find(await frameOf(later), 'button');
    await playsMemory(later);
  });

  it('stores the pictures from one file, and says once that it is ready', async () => {
    const page = await open();
    await sees(page, READY);
    assert.deepEqual(
      host.requests.filter((url) => /^\/embed.*(?<!cover)\.svg$/.test(url)),
      [],
    );
    host.requests.length = 0;
    await page.reload();
    await eventually(() => host.requests.filter((url) => url === '/games.json').length > 1);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)));
    assert.equal(await textOf(page, '.toasts'), '');
  });

  it('is stored from a host that serves no zip and redirects index.html', async () => {
    host.intercept = ({ url }, response) =>
      (url.endsWith('.zip') && response.writeHead(403).end()) ||
      (url === '/index.html' && response.writeHead(308, { location: '/' }).end());
    const page = await open();
    await sees(page, READY);
    await host.stop();
    await page.reload();
    assert.match(
      await page.evaluate(async () => (await fetch('embed/memory-game/bus.svg')).text()),
      /<svg/,
    );
  });

  it('says when the build, or a listed game, could not be stored', async () => {
    list('listed');
    let refused = /licences|listed\/game/;
    host.intercept = ({ url }, response) => refused.test(url) && response.writeHead(503).end();
    const page = await open();
    await sees(page, 'could not be stored for playing offline');
    refused = /listed\/game/;
    await page.reload();
    await sees(page, 'ready to play offline, except for listed.');
  });

  it('keeps a listed game while its server fails, and drops one that is no longer listed', async () => {
    list('stays', 'goes');
    const page = await open();
    await sees(page, READY);
    list('stays');
    host.intercept = ({ url }, response) =>
      url.startsWith('/stays/') && response.writeHead(503).end();
    await goTo(page, '#/play/stays');
    await page.reload();
    await find(await frameOf(page), 'button');
    await eventually(async () => !(await stored(page, 'goes/game.js')));
    assert.ok(await stored(page, 'stays/game.js'));
  });

  it('keeps a listed game through a slip in the list', async () => {
    list('stays');
    const page = await open();
    await sees(page, READY);
    host.write('', { 'games.json': '{ "games": [], }' });
    await page.evaluate('localStorage.clear()');
    await page.reload();
    await sees(page, READY);
    assert.ok(await stored(page, 'stays/game.js'));
  });

  it('keeps the latest 300 of other files, such as packs', async () => {
    const page = await open();
    await controlled(page);
    host.intercept = ({ url }, response) => url.startsWith('/packs/') && response.end(url);
    await page.evaluate(async () => {
      const cache = await caches.open('parlour-listed');
      for (let count = 0; count < 300; count++) await cache.put(`packs/${count}`, new Response());
      for (let count = 300; count < 310; count++) await (await fetch(`packs/${count}`)).text();
    });
    await eventually(async () => !(await stored(page, 'packs/5')));
    await host.stop();
    assert.equal(await page.evaluate(async () => (await fetch('packs/300')).text()), '/packs/300');
  });

  it('leaves a plugin’s update to the plugin’s server, slow or down', async () => {
    host.write('acme', plainPlugin('clicker'));
    const page = await open();
    await controlled(page);
    await signIn(page, 'admin');
    await goTo(page, '#/admin/games');
    await fill(page, { address: `${host.url}acme/manifest.json` });
    await page.keyboard.press('Enter');
    await press(page, 'Install');
    await sees(page, 'Version 1.0.0, from');

    const newer = plainPlugin('clicker', '', { version: '2.0.0' })['manifest.json'];
    host.intercept = ({ url }, response) =>
      url === '/acme/manifest.json' && setTimeout(() => response.end(newer), 5000);
    await press(page, 'Update clicker');
    await find(page, 'dialog[open]');
    assert.match(await textOf(page, 'dialog[open]'), /2\.0\.0, in place of clicker 1\.0\.0/);
    await press(page, 'Cancel');
    await host.stop();
    await press(page, 'Update clicker');
    await sees(page, 'the server is out of reach', '[role=alert]');
  });

  it('gives a tab its own build after another has updated, and drops that build when it has gone', async () => {
    const old = await open();
    await controlled(old);
    const updating = await open('#/help', old);
    deployNewer(host.folder);
    host.requests.length = 0;
    await acceptUpdate(updating);
    assert.deepEqual(
      host.requests.filter((url) => url.includes('lines-game')),
      [],
    );
    await host.stop();
    await playsMemory(updating);
    // A browser ends an idle worker, which must then still know its tabs.
    const session = await old.createCDPSession();
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await playsMemory(old);
    assert.deepEqual([await old.$('#newer'), (await builds(old)).length], [null, 2]);

    await old.reload();
    await find(old, '#newer');
    await eventually(async () => (await builds(old)).length === 1);
  });

  it('takes over from the first release’s worker, whose open tabs go on working', async () => {
    await generateSW({
      globDirectory: host.folder,
      swDest: join(host.folder, 'sw.js'),
      globPatterns: ['**/*'],
      globIgnores: ['games.json', '**/*.svg', '**/pdf.js'],
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      sourcemap: false,
      mode: 'development',
    });
    const old = await open();
    await controlled(old);
    const updating = await open('#/help', old);
    cpSync('dist/portal/sw.js', join(host.folder, 'sw.js'));
    deployNewer(host.folder);
    await acceptUpdate(updating);
    await host.stop();
    await playsMemory(old);
    await old.close();
    await updating.reload();
    await playsMemory(updating);
    await eventually(async () => (await builds(updating)).length === 1);
  });
});
