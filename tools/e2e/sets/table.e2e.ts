import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { AXE, faultsOf } from '../support/axe.js';
import { goTo, openPortal, rowsOf, sees } from '../support/portal.js';
import { eventually, find, press, Site } from '../support/site.js';
import {
  allowDevices,
  cellAt,
  drop,
  keys,
  newSet,
  paste,
  photoOf,
  rowsShown,
} from '../support/studio.js';

describe('the studio’s table', () => {
  const site = new Site();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-studio-'));
  before(() => site.start());
  afterEach(() => site.closePages());
  after(() => site.stop().finally(() => rmSync(folder, { recursive: true })));

  const shows = (page, rows) =>
    eventually(async () => String(await rowsShown(page)) === String(rows)).catch(async () =>
      assert.deepEqual(await rowsShown(page), rows),
    );

  async function started(options = {}) {
    const visit = await openPortal(site, '#/studio', options);
    await newSet(visit.page);
    return visit;
  }

  it('is worked by keyboard as a spreadsheet is, with its game and its problems beside it', async () => {
    const { page, errors } = await started();
    await page.keyboard.type('dog - perro\ncat');
    await keys(page, 'Tab');
    await page.keyboard.type('gato\nDog\n');
    await shows(page, ['dog|perro', 'cat|gato', 'Dog|']);
    await sees(page, 'Words 2 is empty. Same as row 1', '[role=row]');
    await sees(page, '0/2', '>>> .frame');

    await keys(page, 'ArrowUp', 'F2', 'ArrowLeft', 'Backspace', 'Escape', 'ArrowRight');
    await page.keyboard.type('can');
    await keys(
      page,
      'ArrowUp',
      'Shift+ArrowUp',
      'Shift+ArrowLeft',
      'Control+x',
      'Control+End',
      'Home',
      'Control+v',
    );
    await shows(page, ['|', '|', 'Dog|can', 'dog|perro', 'cat|gato']);
    await keys(page, 'Control+z', 'Control+z');
    await shows(page, ['dog|perro', 'cat|gato', 'Dog|can']);
    await keys(page, 'Control+Home', 'Control+Delete', 'Control+Enter', 'Control+z', 'Control+y');
    await shows(page, ['|', 'cat|gato', 'Dog|can']);
    await keys(page, 'ArrowDown', 'Control+a');
    assert.equal((await page.$$('[aria-selected=true]')).length, 8);
    await page.keyboard.type('puss\n');
    await shows(page, ['|', 'puss|gato', 'Dog|can']);
    await keys(page, 'Escape', 'Tab');
    assert.equal(await page.$('parlour-set-table [data-column] :focus'), null);
    assert.deepEqual(errors, []);
  });

  it('takes a folder with a list and photos, a recording and a built-in picture, and names each bad file', async () => {
    const { page, errors } = await started({ before: AXE });
    mkdirSync(join(folder, 'photos'));
    const photo = await photoOf(page, 1);
    for (const [name, content] of Object.entries({
      'words.csv': 'English;Spanish\ndog;perro\ncat;gato\nhorse;caballo',
      'photos/Perro.JPG': photo,
      'photos/IMG_0001.jpg': await photoOf(page, 2),
      'photos/cut.jpg': photo.subarray(0, 900),
      'photos/.DS_Store': 'x',
    }))
      writeFileSync(join(folder, name), content);
    await drop(page, [folder]);
    await sees(page, '3 rows added. 1 file placed by name. 1 file matched no row');
    await sees(page, 'cut.jpg: It is cut short or damaged.', '[role=alert]');

    await page.click(cellAt(1, 2));
    await press(page, 'Your picture 1');
    await find(page, '.present input:focus');
    await page.keyboard.type('a tabby\n');
    await find(page, `${cellAt(1, 2)}:focus`);
    await keys(page, 'ArrowDown', 'Enter');
    await find(page, '.found img');
    assert.deepEqual(await faultsOf(page, 'the picture dialog'), []);
    assert.equal(await page.$eval('.found button', ({ title }) => title), 'horse');
    await page.focus('[type=search]');
    await keys(page, 'Control+a');
    await page.keyboard.type('car');
    await find(page, '.found button:first-of-type[title=automobile]');
    await keys(page, 'Control+a');
    await page.keyboard.type('horse');
    await press(page, 'horse');

    await allowDevices(page);
    await press(page, 'Add a column of sounds');
    await keys(page, 'Enter');
    await press(page, 'Record');
    await sees(page, 'Speak now');
    // The browser's made-up microphone beeps twice a second.
    await new Promise((resolve) => setTimeout(resolve, 1200));
    await press(page, 'Stop');
    await find(page, '.present input:focus');
    await keys(page, 'Enter');
    const rows = ['dog|perro|[Perro]|[dog]', 'cat|gato|[a tabby]|', 'horse|caballo|[horse]|'];
    await shows(page, rows);
    await sees(page, 'Saved');
    await page.reload();
    await shows(page, rows);
    await find(page, `${cellAt(0, 2)} img`);
    assert.equal(await page.$eval('.language select', ({ value }) => value), 'es');
    assert.deepEqual(await faultsOf(page, 'the table'), []);
    assert.deepEqual(errors, []);
  });

  it('keeps what each of two tabs writes, and what a closed tab or a full disk has not saved', async () => {
    const { page } = await started();
    await paste(page, 'Beast\tBicho\ndog\tperro\ncat\tgato');
    await press(page, 'The first row is headings', 'checkbox');
    await shows(page, ['dog|perro', 'cat|gato']);
    await sees(page, 'Saved');

    // From here on its disk is full, so all that it has is unsaved.
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      globalThis.makeRoom = () => (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.click(cellAt(0, 0));
    await page.keyboard.type('hound');
    await sees(page, 'storage is full', '[role=alert]');

    const { page: other } = await openPortal(site, new URL(page.url()).hash, {}, page);
    await other.click(cellAt(1, 1));
    await other.keyboard.type('gata\n');
    await sees(other, 'Saved');
    await page.bringToFront();
    await shows(page, ['hound|perro', 'cat|gata']);
    await page.evaluate('makeRoom(), dispatchEvent(new Event("online"))');
    await sees(page, 'Saved');

    await page.evaluate('IDBObjectStore.prototype.put = () => { throw new Error("Closing") }');
    await page.click(cellAt(2, 0));
    await page.keyboard.type('bird');
    await page.close();
    await other.reload();
    await shows(other, ['hound|perro', 'cat|gata', 'bird|']);
    await eventually(async () => JSON.stringify(await rowsOf(other, 'sets')).includes('bird'));
  });

  it('has three samples that play with no problem, on built-in pictures that exist', async () => {
    const { page, errors } = await started();
    await goTo(page, '#/studio');
    await newSet(page);
    assert.equal((await rowsOf(page, 'sets')).length, 1, 'An untouched set serves again.');
    for (const [title, game] of [
      ['Animals in Spanish', 'memory-game'],
      ['The seven times table', 'memory-game[face-up]'],
      ['Kinds of things', 'four-pics-game'],
    ]) {
      await goTo(page, '#/studio');
      await press(page, title);
      await find(page, `${game} >>> .frame`);
      assert.equal(await page.$('.tally button'), null, title);
    }
    const named = JSON.stringify(await rowsOf(page, 'sets')).match(/(?<=media\/noto\/)[^"]+/g);
    const pictures = readdirSync('dist/portal/pictures');
    assert.deepEqual(
      named.filter((name) => !pictures.includes(name)),
      [],
    );
    assert.deepEqual(errors, []);
  });
});
