import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { after, afterEach, before, describe, it } from 'node:test';
import { workbookOf } from '../../../libs/store/src/fixtures/workbook.js';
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
      '\uFEFFClass 4B;;\r\n;;\r\nSurname;Called;USERNAME;Role\r\nИгрок;Şule;sule;Student\r\n"B; C";Bo;b0;\r\nRoy;Cy;cy;Parent\r\nTotal;3\r\n';
    await choose(page, 'Import CSV', { 'class.csv': list });
    await sees(page, '"Parent" is not Student, Teacher or Admin');
    assert.ok(await page.$('dialog .primary:disabled'));
    await press(page, 'Import row 6', 'checkbox');
    await (await page.$('::-p-aria([name="Called"][role="combobox"])')).select('first');
    await sees(page, 'Bo B; C Row 5 · b0 New user bobc');
    await sees(page, '2 new users, 2 left out');
    await press(page, 'Import');
    await sees(page, '2 passwords');
    const made = await textOf(page, 'dialog tbody');
    await page.keyboard.press('Escape');
    await find(page, 'dialog[open]');
    await page.reload();
    await sees(page, made, 'dialog[open]');
    await page.goBack();
    await find(page, 'parlour-shelf');
    await page.goForward();
    await sees(page, made, 'dialog[open]');
    const [, password] = /Игрок (\w+)/.exec(made);
    await press(page, 'Done');
    assert.ok(!(await page.evaluate(() => JSON.stringify(sessionStorage))).includes(password));
    await listed(page, 'admin Admin bobc sule user');
    const { content } = await downloadedBy(page, () => press(page, 'Users CSV'));
    assert.match(String(content), /^\uFEFFUsername,.*sule,user,Şule Игрок,/s);

    await signOut(page);
    await signIn(page, 'sule', password);
    await goTo(page, '#/admin/users');
    await sees(page, 'For admins only');
  });

  it('imports a workbook once from two tabs, and makes a pupil’s password anew', async () => {
    const page = await asAdmin('#/admin/users');
    const { page: other } = await openPortal(site, '#/admin/users', {}, page);
    const rows = [
      ['Student ID', 'First name', 'Last name'],
      [1024, 'María', 'García'],
    ];
    for (const tab of [other, page]) {
      await tab.bringToFront();
      await choose(tab, 'Import CSV', { 'class.xlsx': workbookOf({ '4B': rows }) });
      await sees(tab, 'New user mariagarcia');
    }
    await press(page, 'Import');
    await press(page, 'Done');
    await sees(other, '0 new users, 1 here already');

    await press(page, 'Choose mariagarcia', 'checkbox');
    await press(page, 'New passwords');
    await press(page, 'Make passwords');
    const { content } = await downloadedBy(page, () => press(page, 'Download passwords'));
    const [, password] = /mariagarcia,(\w+),María/.exec(String(content));
    await goTo(page, '#/');
    await signOut(page);
    assert.ok(!(await page.evaluate(() => JSON.stringify(sessionStorage))).includes(password));
    await signIn(page, 'mariagarcia', password);
  });

  it('imports nobody after Back, and goes a page back when its last user is deleted', async () => {
    const page = await asAdmin('#/admin/users');
    const list = ['Name', ...Array(19).fill('Zed')].join('\n');
    const start = async () => {
      await choose(page, 'Import CSV', { 'class.csv': list });
      await sees(page, '19 new users');
      await press(page, 'Import');
    };
    await start();
    await page.goBack();
    await find(page, 'parlour-shelf');
    await page.goForward();
    await start();
    await press(page, 'Done');
    assert.equal((await rowsOf(page, 'users')).length, 21);
    await press(page, 'Next');
    await listed(page, 'zeds');
    await press(page, 'Delete zeds');
    await press(page, 'Delete');
    await sees(page, 'zedr', '.users');
  });

  it('shows a new password on request, and keeps what was typed', async () => {
    const page = await asAdmin('#/profile');
    await fill(page, { password: 'a new password' });
    const field = () => page.$eval('[name=password]', ({ type, value }) => `${type}: ${value}`);
    await press(page, 'Show new password');
    assert.equal(await field(), 'text: a new password');
    await press(page, 'Show new password');
    assert.equal(await field(), 'password: a new password');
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
    await sees(teacher, '1 new score of 1 player');
    assert.deepEqual(await rowsOf(teacher, 'scores'), []);
    await press(teacher, 'Merge');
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
