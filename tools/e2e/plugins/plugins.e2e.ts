import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { downloadedBy } from '../support/downloads.js';
import { plainPlugin } from '../fixtures/plugins.js';
import { GAMES } from '../support/players.js';
import { choose, fill, goTo, openPortal, rowsOf, sees, signIn, textOf } from '../support/portal.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';

describe('Parlour’s own games, as untrusted plugins', () => {
  const site = new Site({ shell: true });
  before(async () => {
    await site.start();
    site.put(
      '/portal/games.json',
      JSON.stringify({ games: GAMES.map(({ tag }) => ({ manifest: `embed/${tag}.json` })) }),
    );
  });
  afterEach(() => site.closePages());
  after(() => site.stop());

  for (const { id, tag, query, begin, play, picture } of GAMES) {
    it(`${id} is saved, resumed and checked in the sandbox`, async () => {
      const { page, errors } = await openPortal(site, `#/play/${id}?${query}`);
      await begin(page, await frameOf(page));
      const saved = await eventually(async () =>
        (await rowsOf(page, 'saved')).find(({ record }) => record.moves.length),
      );
      await page.reload();
      const frame = await frameOf(page);
      await play(page, frame);
      await sees(page, 'checked by replay');
      const [{ id: round, record }] = await rowsOf(page, 'records');
      assert.deepEqual([round, record.moves[0]], [saved.id, saved.record.moves[0]]);
      assert.equal(await page.evaluate((name) => !!customElements.get(name), tag), false);
      if (picture)
        assert.ok(await (await find(frame, picture)).evaluate((image) => image.naturalWidth));
      if (id === 'four-pics') {
        await press(frame, 'Download scoresheet');
        const { content } = await downloadedBy(page, () => press(page, 'Save'));
        assert.equal(String(content.subarray(0, 5)), '%PDF-');
      }
      assert.deepEqual(errors, []);
    });
  }
});

describe('an admin’s plugins', () => {
  const site = new Site({ shell: true });
  let page;
  before(async () => {
    ({ page } = await openPortal(await site.start()));
    await signIn(page, 'admin');
  });
  after(() => site.stop());

  function publish(files) {
    for (const [name, text] of Object.entries(files)) site.put(`/acme/${name}`, text);
  }

  it('are installed from an address, change only when updated, and are disabled and removed', async () => {
    publish(plainPlugin('clicker'));
    await goTo(page, '#/admin/games');
    await fill(page, { address: `${site.origin.url}acme/manifest.json` });
    await page.keyboard.press('Enter');
    await sees(page, 'Install clicker? For a test. Version 1.0.0');
    await press(page, 'Install');
    await sees(page, 'clicker installed');

    publish(plainPlugin('clicker', "this.append('second')", { version: '2.0.0' }));
    await goTo(page, '#/play/clicker');
    const frame = await frameOf(page);
    const button = await find(frame, 'button');
    assert.deepEqual(
      [await textOf(frame), await button.evaluate((found) => getComputedStyle(found).padding)],
      ['Score', '20px'],
    );
    await button.click();
    await sees(page, '7 points: kept.');
    await goTo(page, '#/scores?game=clicker');
    await sees(page, 'admin unchecked 7 points', '.leaders');

    await goTo(page, '#/admin/games');
    await press(page, 'Update clicker');
    await press(page, 'Update');
    await sees(page, 'clicker updated');
    await goTo(page, '#/play/clicker');
    await sees(await frameOf(page), 'second');

    await goTo(page, '#/admin/games');
    await press(page, 'Disable clicker');
    await sees(page, 'disabled');
    await goTo(page, '#/play/clicker');
    await sees(page, 'not on the shelf');
    for (const [answer, scoresLeft] of [
      ['Remove, keep scores', 1],
      ['Remove with scores', 0],
    ]) {
      await goTo(page, '#/admin/games');
      await choose(page, 'Choose files', plainPlugin('clicker'));
      await press(page, scoresLeft ? 'Update' : 'Install');
      await sees(page, 'from files');
      await press(page, 'Remove clicker');
      await press(page, answer);
      await sees(page, 'None yet');
      assert.deepEqual(
        [(await rowsOf(page, 'scores')).length, await rowsOf(page, 'pluginFiles')],
        [scoresLeft, []],
      );
    }
  });

  const bad = (fields) => plainPlugin('bad', '', fields);
  for (const [fault, files, message, asks] of [
    ['a wrong api', bad({ api: 2 }), 'The plugin is for api 2'],
    ['a broken manifest', bad({ script: '../up.js' }), '"script" must be a path inside'],
    ['a clash of id', bad({ id: 'memory' }), 'The id "memory" is taken by Memory'],
    ['a clash of tag', bad({ tag: 'memory-game' }), 'The tag "memory-game" is taken by Memory'],
    [
      'a hash mismatch',
      bad({ integrity: `sha256-${'A'.repeat(43)}=` }),
      'game.js does not match its hash',
    ],
    ['a script over 5 MB', { ...bad(), 'game.js': ' '.repeat(5_000_001) }, 'game.js is over 5 MB'],
    [
      'a script that throws',
      { ...bad(), 'game.js': 'throw new Error("Oops")' },
      'script threw an error',
      true,
    ],
    [
      'a script that never defines its tag',
      { ...bad(), 'game.js': '1' },
      'never defined <acme-bad>',
      true,
    ],
    [
      'rules that do not run',
      { ...bad({ rules: 'rules.js' }), 'rules.js': '1' },
      'rules did not run',
      true,
    ],
  ]) {
    it(`are refused for ${fault}, and the portal goes on`, async () => {
      await goTo(page, '#/admin/games');
      await choose(page, 'Choose files', files);
      if (asks) await press(page, 'Install');
      await sees(page, message, '[role=alert]');
      assert.deepEqual(await rowsOf(page, 'plugins'), []);
    });
  }

  it('listed by the site are added with no rebuild, and a broken one stops no other', async () => {
    publish(plainPlugin('clicker'));
    const listed = [
      'embed/memory-game.json',
      '../acme/manifest.json',
      '../acme/manifest.json',
      'gone.json',
    ];
    site.put(
      '/portal/games.json',
      JSON.stringify({ games: listed.map((manifest) => ({ manifest, trusted: true })) }),
    );
    await goTo(page, '#/');
    await page.reload();
    for (const text of ['Memory', 'The id "clicker" is taken', 'the server answered 404'])
      await sees(page, text);
    await press(page, 'Play clicker', 'link');
    await press(page, 'Score');
    await sees(page, '7 points: kept.');
    assert.equal(await page.$('iframe'), null);
  });
});
