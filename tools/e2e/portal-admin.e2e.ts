import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { after, afterEach, before, describe, it } from 'node:test';
import { downloadedBy } from './downloads.js';
import { playMemory } from './memory-player.js';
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
} from './portal.js';
import { eventually, find, press, Site } from './site.js';

describe('a teacher in the portal', () => {
  const site = new Site();
  before(() => site.start());
  afterEach(() => site.closePages());
  after(() => site.stop());

  async function asAdmin(hash, beside = undefined) {
    const { page } = await openPortal(site, '', {}, beside);
    await signIn(page, 'admin');
    await goTo(page, hash);
    return page;
  }
  const listed = (page, names) =>
    eventually(async () => (await textOf(page, '.users tbody th')).trim() === names, names);

  it('imports a class list as a spreadsheet saved it, and a pupil signs in with the password that was made', async () => {
    const page = await asAdmin('#/admin/users');
    await sees(page, 'Install the app, or make a backup');
    const list =
      '\uFEFFClass 4B;;\r\n;;\r\nSurname;First name;USERNAME\r\nИгрок;Şule;sule\r\n"B; C";Bo;b0\r\n';
    await choose(page, 'Import CSV', { 'class.csv': list });
    await sees(page, '5 b0 Bo B; C A username takes only the letters');
    assert.ok(await page.$('dialog .primary:disabled'));
    await press(page, 'Cancel');
    await choose(page, 'Import CSV', { 'class.csv': list.replace('b0', 'bo') });
    await sees(page, '2 new users');
    await press(page, 'Import');
    await sees(page, '2 users added');
    await page.keyboard.press('Escape');
    await find(page, 'dialog[open]');
    const [, password] = /sule (\w+)/.exec(await textOf(page, 'dialog tbody'));
    await press(page, 'Done');
    await listed(page, 'admin Admin bo sule user');
    const { content } = await downloadedBy(page, () => press(page, 'Users CSV'));
    assert.match(String(content), /^\uFEFFUsername,.*sule,user,Şule Игрок,/s);

    await signOut(page);
    await signIn(page, 'sule', password);
    await goTo(page, '#/admin/users');
    await sees(page, 'For admins only');
  });

  it('adds, finds, promotes and deletes a user, and cannot delete the last admin', async () => {
    const page = await asAdmin('#/admin/users');
    await press(page, 'Delete admin');
    await press(page, 'Delete');
    await sees(page, 'The last admin cannot be deleted');
    await press(page, 'Add user');
    await fill(page, { username: 'Cy', password: 'long enough', city: 'Köln' }, 'dialog[open]');
    await page.keyboard.press('Enter');
    await sees(page, 'Cy added');
    await fill(page, { search: 'koln' });
    await listed(page, 'Cy');
    await press(page, 'Edit Cy');
    await (await find(page, 'dialog[open] select')).select('admin');
    await press(page, 'Save');
    await listed(page, 'Cy Admin');
    await press(page, 'Delete Cy');
    await sees(page, '0 scores and 0 saved games');
    await press(page, 'Delete');
    await sees(page, 'Nobody found');
  });

  it('merges a pupil’s results, backs up, and restores on another device, where a full disk loses nothing', async () => {
    const { page: pupil } = await openPortal(site, '#/help');
    await signUp(pupil, { username: 'Ada' });
    await goTo(pupil, '#/play/memory?rows=2&cols=2&reveal-time=200');
    await find(pupil, '.cell');
    await playMemory(pupil, 'mouse');
    await sees(pupil, 'checked by replay');
    await goTo(pupil, '#/profile');
    const results = String(
      (await downloadedBy(pupil, () => press(pupil, 'Export my results'))).content,
    );

    const teacher = await asAdmin('#/admin/backup');
    await choose(teacher, 'Choose results files', {
      'edited.json': results.replace(/"score":\d+/, '"score":1'),
      'ada.json': results,
      'again.json': results,
    });
    for (const text of ['not 1.', '1 score added for Ada', 'Here already: 1'])
      await sees(teacher, text);
    const backup = (await downloadedBy(teacher, () => press(teacher, 'Download backup'))).content;

    // The browser remembers how much room there is, so the disk is small from the start.
    const { page: device } = await site.newPage();
    const disk = await device.createCDPSession();
    const { origin } = new URL(site.origin.url);
    await disk.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 });
    const page = await asAdmin('#/admin/backup', device);
    const restore = async (content) => {
      await choose(page, 'Choose a backup', { 'backup.json': content });
      await press(page, 'Restore');
    };
    await choose(page, 'Choose a backup', { 'backup.json': backup.subarray(0, -40) });
    await sees(page, 'cut short');

    const ballast = JSON.stringify([
      'pluginFiles',
      [{ plugin: 'x', path: 'x', base64: randomBytes(3e6).toString('base64') }],
    ]);
    const heavy = String(backup).replace(
      /\["end",(\d+)\]/,
      (_, rows) => `${ballast},\n["end",${Number(rows) + 1}]`,
    );
    const before = await rowsOf(page, 'users');
    await restore(heavy);
    await sees(page, 'storage is full');
    assert.deepEqual(await rowsOf(page, 'users'), before);

    await disk.send('Storage.overrideQuotaForOrigin', { origin });
    await restore(backup);
    await sees(page, 'Backup restored');
    for (const table of ['users', 'scores', 'records'])
      assert.deepEqual(await rowsOf(page, table), await rowsOf(teacher, table));
  });

  it('gets back in after forgetting the password, by a file on the site', async () => {
    const { page } = await openPortal(site, '#/recover');
    await fill(page, { username: 'admin', password: 'a new password' });
    await page.keyboard.press('Enter');
    await sees(page, 'There is no recover.txt');
    site.put('/portal/recover.txt', await textOf(page, 'p.code'));
    await page.keyboard.press('Enter');
    await sees(page, 'Welcome, admin');
  });
});
