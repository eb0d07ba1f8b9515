import assert from 'node:assert/strict';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { folderServer, listen } from '../../server/serve.js';
import { downloadedBy } from '../support/downloads.js';
import { markChanged } from '../fixtures/hosted-portal.js';
import { plainPlugin } from '../fixtures/plugins.js';
import { playMemory } from '../support/memory-player.js';
import { GAMES } from '../support/players.js';
import { choose, goTo, openPortal, sees, signIn } from '../support/portal.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';

describe('the portal, from a folder deep in a host', () => {
  const site = new Site();
  const root = mkdtempSync(join(tmpdir(), 'parlour-host-'));
  const folder = join(root, 'school/games');
  let server, page, errors;

  before(async () => {
    cpSync('dist/portal', folder, { recursive: true });
    mkdirSync(join(folder, 'listed'));
    for (const [name, text] of Object.entries(plainPlugin('listed')))
      writeFileSync(join(folder, 'listed', name), text);
    const { games } = JSON.parse(readFileSync(join(folder, 'games.json'), 'utf8'));
    writeFileSync(
      join(folder, 'games.json'),
      JSON.stringify({ games: [...games, { manifest: 'listed/manifest.json' }] }),
    );
    server = await listen(folderServer(root));
    await site.start();
    ({ page, errors } = await openPortal(site, '', {
      address: `${server.url}school/games/`,
      offline: true,
    }));
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await eventually(() =>
      page.evaluate(
        async () =>
          !!(await caches.match('listed/game.js')) && !!(await caches.match('games.json')),
      ),
    );
  });
  after(async () => {
    await Promise.all([site.stop(), server.close()]);
    rmSync(root, { recursive: true });
  });

  it('has a manifest that a browser can install', async () => {
    const { errors: faults, data } = await (
      await page.createCDPSession()
    ).send('Page.getAppManifest');
    const { display, start_url, icons } = JSON.parse(data);
    assert.deepEqual(
      [faults, display, start_url, icons.map(({ sizes }) => sizes)],
      [[], 'standalone', './', ['192x192', '512x512', '512x512']],
    );
  });

  it('finds a new build without being closed, offers it, and reloads only when asked', async () => {
    await goTo(page, '#/play/memory?rows=4');
    await find(page, '.cell');
    await playMemory(page, 'mouse', 1);
    await page.evaluate('window.sameLoad = true');
    appendFileSync(join(folder, 'index.html'), '<p hidden id="newer"></p>');
    markChanged(folder, 'index.html');
    rmSync(join(folder, 'assets'), { recursive: true });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await sees(page, 'A new version of Parlour is ready');
    await goTo(page, '#/settings');
    await sees(page, 'Look and sound');
    await goTo(page, '#/play/memory?rows=4');
    assert.equal(await page.evaluate('window.sameLoad'), true);

    await Promise.all([page.waitForNavigation(), press(page, 'Update')]);
    await find(page, '#newer');
    await find(page, '.up');
  });

  it('signs in, and plays installed and listed plugins, with the server stopped', async () => {
    await server.close();
    await page.reload();
    await signIn(page, 'admin');
    await goTo(page, '#/admin/games');
    await choose(page, 'Choose files', plainPlugin('installed'));
    await press(page, 'Install');
    await sees(page, 'installed installed.');
    for (const id of ['installed', 'listed']) {
      await goTo(page, `#/play/${id}`);
      await page.reload();
      await (await find(await frameOf(page), 'button')).click();
      await sees(page, '7 points: kept');
    }
  });

  for (const { id, query, play, picture } of GAMES) {
    it(`plays ${id} to a checked score with the server stopped`, async () => {
      await goTo(page, `#/play/${id}?${query}`);
      await page.reload();
      await play(page, page);
      await sees(page, 'checked by replay');
      if (picture)
        assert.ok(await (await find(page, picture)).evaluate((image) => image.naturalWidth));
      if (id === 'four-pics') {
        const { content } = await downloadedBy(page, () => press(page, 'Download scoresheet'));
        assert.equal(String(content.subarray(0, 5)), '%PDF-');
      }
      assert.deepEqual(errors, []);
    });
  }
});
