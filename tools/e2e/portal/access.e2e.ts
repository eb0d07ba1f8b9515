import { after, before, describe, it } from 'node:test';
import { plainPlugin } from '../fixtures/plugins.js';
import { AXE, faultsOf } from '../support/axe.js';
import { playMemory } from '../support/memory-player.js';
import { choose, goTo, openPortal, sees, signIn } from '../support/portal.js';
import { find, press, Site } from '../support/site.js';
import assert from 'node:assert/strict';

describe('every screen of the portal', () => {
  const site = new Site({ shell: true });
  before(() => site.start());
  after(() => site.stop());

  it('gives axe nothing to find, by day on a desk and by night on a narrow phone, and never scrolls sideways', async () => {
    const { page } = await openPortal(site, '', { before: AXE });
    const faults = [];
    const examine = async (name) => faults.push(...(await faultsOf(page, name)));
    async function visit(...hashes) {
      for (const hash of hashes) await goTo(page, hash).then(() => examine(hash));
    }

    await find(page, 'dialog[open]');
    await examine('signing in');
    await visit(
      '#/sign-up',
      '#/recover',
      '#/scores',
      '#/admin/users',
      '#/nothing',
      '#/replay',
      '#/help',
      '#/about',
    );
    await signIn(page, 'admin');
    for (const round of [1, 2]) {
      await goTo(page, `#/play/memory?rows=2&cols=2&reveal-time=20${round}`);
      await find(page, '.cell');
      await playMemory(page, 'mouse');
    }
    await examine('a result');
    await goTo(page, '#/scores?game=memory');
    await find(page, '.chart');
    await examine('scores');
    await press(page, 'Replay admin’s game', 'link');
    await find(page, '.replay');
    await examine('a replay');
    await visit('#/', '#/settings', '#/embed', '#/profile', '#/admin/backup', '#/admin/games');
    await choose(page, 'Choose files', plainPlugin('clicker'));
    await find(page, 'dialog[open]');
    await examine('a plugin on offer');
    await press(page, 'Install');
    await sees(page, 'from files');
    await visit('#/admin/games', '#/admin/users');
    for (const open of [
      () => press(page, 'Add user'),
      () =>
        choose(page, 'Import CSV', { 'a.csv': 'username,role\nbo,boss\ncy' }).then(() =>
          sees(page, 'mended'),
        ),
      () => press(page, 'Menu'),
    ]) {
      await open();
      await examine(String(open));
      await page.keyboard.press('Escape');
    }
    assert.deepEqual(faults, []);
  });
});
