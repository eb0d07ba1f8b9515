import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { createMatch } from 'parlour/core';
import { answersIn, packOf } from '../../../libs/games/four-pics/src/rules/fixtures/games.js';
import { downloadedBy } from '../support/downloads.js';
import { guess, playFourPics } from '../support/four-pics-player.js';
import { readPdf } from '../support/four-pics-pdf.js';
import { eventually, find, press, Site } from '../support/site.js';

describe('the built Four Pics, from an origin that sends no CORS header', () => {
  const site = new Site({ shell: true });
  const scratch = mkdtempSync(join(tmpdir(), 'four-pics-'));
  before(() => site.start());
  // A page left open would go on drawing its confetti.
  afterEach(() =>
    Promise.all(
      site.browser
        .browserContexts()
        .slice(1)
        .map((context) => context.close()),
    ),
  );
  after(() => site.stop().finally(() => rmSync(scratch, { recursive: true })));

  async function open(markup, options?) {
    const visit = await site.open(site.script('four-pics-game') + markup, options);
    await find(visit.page, '[part=tile]');
    return visit;
  }
  const withPack = (pack, attributes = '', options?) =>
    open(
      `<four-pics-game ${attributes}><script type="application/json">${JSON.stringify(pack)}</script></four-pics-game>`,
      options,
    );
  const recordOn = (page) => page.$eval('four-pics-game', (game) => game.record());
  const answersOn = async (page) => answersIn(await recordOn(page));
  const textOf = async (page, selector) =>
    (await find(page, selector)).evaluate((element) => element.textContent);
  const boxesOn = (page) =>
    page.$$eval('>>> [part=box]', (boxes) => boxes.map((box) => box.textContent.trim()).join(''));
  const loaded = (page) =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name.replace(/.*\//, '')),
    );
  const solveQuickly = (page) =>
    page.$eval('four-pics-game', async (game) => {
      for (const { answer } of (await game.record()).options.pack.puzzles)
        await game.play(`guess:${answer}`);
    });

  async function download(page, start = () => press(page, 'Download scoresheet')) {
    const { name, content } = await downloadedBy(page, start);
    assert.equal(name, 'four-pics-scoresheet.pdf');
    return readPdf(content);
  }

  it('is won by keyboard alone under a strict policy, and its scoresheet has every word and all of the name', async () => {
    const policy = `default-src 'self' ${site.embeds.url}; require-trusted-types-for 'script'`;
    const { page, errors } = await open('<four-pics-game controls="none"></four-pics-game>', {
      headers: { 'content-security-policy': policy },
    });
    const answers = await answersOn(page);
    await page.keyboard.press('Tab');
    await playFourPics(page, 'keyboard', answers);
    assert.ok(!(await loaded(page)).includes('pdf.js'));
    await page.keyboard.press('Tab');
    await page.keyboard.type('Игрок ő 玩家');
    await page.keyboard.press('Tab');
    const { pages, pictures } = await download(page, () => page.keyboard.press('Enter'));

    const [{ size, text }] = pages;
    const today = await page.evaluate(() =>
      new Date().toLocaleDateString(undefined, { dateStyle: 'long' }),
    );
    assert.deepEqual([pages.length, size, pictures], [1, [595, 842], 1]);
    for (const part of [
      'Игрок ő',
      today,
      '50 of 50 points',
      ...answers.map((answer, index) => `${index + 1} ${answer} 1 5`),
    ])
      assert.ok(text.includes(part), `"${part}" in "${text}"`);
    assert.deepEqual(errors, []);
  });

  it('is lost by touch on a phone, and its scoresheet names the missed word and no later one', async () => {
    const { page, errors } = await open(
      '<four-pics-game player="Ωμέγα" seed="abc"></four-pics-game>',
      { width: 360, height: 640, touch: true },
    );
    const [first, second, third] = await answersOn(page);
    await playFourPics(page, 'touch', [first]);
    assert.equal(await textOf(page, 'h2'), `The word was ${second}`);
    const { pages, pictures } = await download(page);
    assert.match(
      pages[0].text,
      new RegExp(`Ωμέγα .* 1 ${first} 1 5 2 ${second} 5 0 5 of 50 points`),
    );
    assert.ok(!pages[0].text.includes(third));
    assert.deepEqual([pictures, errors], [0, []]);
  });

  it('flows fifty words on to more pages', async () => {
    const { page } = await open('<four-pics-game levels="50"></four-pics-game>');
    await solveQuickly(page);
    const { pages } = await download(page);
    const rows = pages.flatMap(({ text }) => text.match(/\b[A-Z]{3,}\b/g));
    assert.deepEqual([pages.length, rows], [4, await answersOn(page)]);
    assert.match(pages[3].text, /250 of 250 points/);
  });

  it('gives an earlier game’s scoresheet again after Menu, with its own name and date', async () => {
    const { page } = await withPack(packOf('cat'), 'player="Ada" date="2020-03-01"');
    await solveQuickly(page);
    await page.$eval('four-pics-game', async (game) => {
      const record = await game.record();
      for (const name of ['player', 'date']) game.removeAttribute(name);
      await game.newGame();
      await game.load(record);
    });
    for (const name of ['Menu', 'Scoresheet']) await press(page, name);
    const [{ text }] = (await download(page)).pages;
    assert.match(text, /Ada .*March.* 2020/);
  });

  it('prints the sheet, and nothing of the page, without the PDF library', async () => {
    const { page } = await withPack(packOf('кот'), 'player="<b>Ada</b>"', {
      headers: {
        'content-security-policy': `default-src 'self' ${site.embeds.url}; frame-src 'none'`,
      },
    });
    await solveQuickly(page);
    await page.$eval('four-pics-game', ({ shadowRoot }) => {
      const listen = ({ target }) =>
        target.contentWindow?.addEventListener('beforeprint', () => {
          window.printed = [...target.contentDocument.querySelectorAll('text')].map(
            (text) => text.textContent,
          );
        });
      shadowRoot.addEventListener('load', listen, true);
    });
    await press(page, 'Print');
    const printed = await eventually(() => page.evaluate(() => window.printed));
    assert.match(
      printed.join(' '),
      /^Four Pics Scoresheet · Test <b>Ada<\/b> .* 1 КОТ 1 5 5 of 5 points$/,
    );
    assert.ok(!(await loaded(page)).includes('pdf.js'));
  });

  it('loads the next puzzle’s pictures while this one is played, and no others', async () => {
    const { page } = await open('<four-pics-game></four-pics-game>');
    const { puzzles } = (await recordOn(page)).options.pack;
    const files = puzzles.map(({ pictures }) => /\d+\.svg/.exec(pictures[0].src)[0]);
    const pictures = async () => (await loaded(page)).filter((name) => name.endsWith('.svg'));
    await eventually(async () => (await pictures()).includes(files[1]));
    assert.deepEqual(new Set(await pictures()), new Set(files.slice(0, 2)));
  });

  it('takes only the committed text of a dead key or an input method, and takes it once', async () => {
    const { page } = await withPack(packOf('éかな'), 'controls="none"');
    const session = await page.createCDPSession();
    const compose = (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    const keyDown = (key) =>
      session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key,
        windowsVirtualKeyCode: 229,
      });
    await page.keyboard.press('Tab');
    await keyDown('Dead');
    await compose('´');
    await session.send('Input.insertText', { text: 'é' });
    for (const draft of ['k', 'か', 'かn', 'かな']) await compose(draft);
    await keyDown('Backspace');
    await keyDown('Enter');
    assert.equal(await boxesOn(page), 'É');
    await session.send('Input.insertText', { text: 'かな' });
    await eventually(async () => (await boxesOn(page)) === 'Éかな');
    assert.equal((await textOf(page, '[role=status]')).trim(), 'É か な');
  });

  it('reads a pack in Windows-1252, and finds its pictures beside it', async () => {
    const pictures = [1, 2, 3, 4].map((number) => ({ src: `art/${number}.svg`, alt: 'A picture' }));
    const pack = { format: 1, title: 'Küche', puzzles: [{ answer: 'whisk', pictures }] };
    const files = { '/kitchen/pack.json': Buffer.from(JSON.stringify(pack), 'latin1') };
    for (const { src } of pictures)
      files[`/kitchen/${src}`] = '<svg xmlns="http://www.w3.org/2000/svg"/>';
    const { page } = await open('<four-pics-game pack="kitchen/pack.json"></four-pics-game>', {
      files,
    });
    await eventually(async () => (await page.$$('>>> img')).length === 4);
    assert.equal(await page.$eval('four-pics-game', (game) => game.options.pack.title), 'Küche');
    await guess(page, 'mouse', 'WHISK');
    assert.equal(await textOf(page, 'h2'), 'Every word solved!');
  });

  it('plays from a file, with its pictures and its scoresheet', async () => {
    const file = join(scratch, 'page.html');
    const script = pathToFileURL(resolve('dist/embed/four-pics-game.js'));
    writeFileSync(
      file,
      `<!doctype html><script src="${script}"></script><four-pics-game levels="1"></four-pics-game>`,
    );
    const { page } = await site.newPage();
    await page.goto(pathToFileURL(file).href);
    await find(page, 'img');
    await playFourPics(page, 'mouse', await answersOn(page));
    assert.match((await download(page)).pages[0].text, /5 of 5 points/);
  });

  it('deals the daily game that the manifest’s rules script deals', async () => {
    const { page } = await open('<four-pics-game daily></four-pics-game>');
    const record = await recordOn(page);
    const script = readFileSync('dist/embed/four-pics-game/rules.js', 'utf8');
    const rules = runInNewContext(`${script};parlourGame.rules`, { structuredClone });
    assert.equal(
      JSON.stringify(record.options),
      JSON.stringify(createMatch(rules, { daily: record.daily }).record().options),
    );
  });

  it('runs the snippets of its manual as they stand', async () => {
    const snippets = [
      ...readFileSync('docs/games/four-pics.md', 'utf8').matchAll(/```html\n(.*?)```/gs),
    ];
    assert.ok(snippets.length > 1);
    for (const [, snippet] of snippets) {
      const { page, errors } = await site.open(snippet);
      await find(page, '[part=tile]');
      assert.deepEqual(errors, []);
    }
  });
});
