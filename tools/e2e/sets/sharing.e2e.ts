import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import type { Frame, Page } from 'puppeteer-core';
import { AXE, faultsOf } from '../support/axe.js';
import { downloadedBy } from '../support/downloads.js';
import { readPdf } from '../support/four-pics-pdf.js';
import { goTo, openPortal, rowsOf, sees, signIn, textOf } from '../support/portal.js';
import { missDog, PAIRS, pick, setOf, storeSets, TITLE } from '../support/shared-set.js';
import { drop } from '../support/studio.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';

const site = new Site({ shell: true });
const folder = mkdtempSync(join(tmpdir(), 'parlour-sharing-'));
const REVIEW = '>>> dialog[open]';
let teacher: Page;

const longSet = (id: string, length: number): object =>
  setOf(
    id,
    Array.from({ length }, () => [randomUUID(), randomUUID()]),
  );

before(async () => {
  await site.start();
  ({ page: teacher } = await openPortal(site, '#/help', { before: AXE }));
  await storeSets(teacher, [
    setOf('words'),
    setOf('pictures', PAIRS, 'picture'),
    setOf('one', PAIRS.slice(0, 1)),
    longSet('long', 80),
    longSet('longer', 300),
  ]);
});
after(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});

async function download(set: string, button: string, page = teacher): Promise<Buffer> {
  await goTo(page, `#/share/${set}?game=memory`);
  await sees(page, button);
  return (await downloadedBy(page, () => press(page, button))).content;
}

/** Unzips into a folder of the pages' origin, and gives its page's address. */
function serve(path: string, zip: Buffer): string {
  for (const [name, bytes] of Object.entries(unzipSync(zip))) site.put(`/${path}/${name}`, bytes);
  return `${site.origin.url}${path}/index.html`;
}

const picturesShow = (scope: Page | Frame): Promise<unknown> =>
  eventually(async () => {
    const widths = await scope.$$eval('>>> [role=gridcell] img', (all) =>
      all.map((img) => img.naturalWidth),
    );
    return widths.join() === '192,192,192';
  }, 'the pictures');

async function savedResults(page: Page, name: string): Promise<{ player; scores }> {
  await (await find(page, 'dialog[open] input')).type(name);
  const { content } = await downloadedBy(page, () => page.keyboard.press('Enter'));
  return JSON.parse(String(content));
}

it('a link carries a set to a pupil, who resumes it, sees what they missed, practises and hands in to the report', async () => {
  await goTo(teacher, '#/share/words?game=memory');
  const link = await (
    await find(teacher, 'input[aria-label=Link]')
  ).evaluate((field) => field.value);
  assert.deepEqual(await faultsOf(teacher, 'share'), []);

  const { page, errors } = await openPortal(site, new URL(link).hash, { before: AXE });
  await missDog(page);
  await pick(page, 'cat', '犬');
  await eventually(async () =>
    (await rowsOf(page, 'savedMoves')).some(({ from, moves }) => from + moves.length === 4),
  );
  await page.reload();
  await pick(page, 'dog', 'perro', ...PAIRS[1]);
  await sees(page, '2 of 3 right first time', REVIEW);
  await sees(page, 'dog – perro 1 wrong try. You gave niño', REVIEW);
  assert.deepEqual(await faultsOf(page, 'review'), []);

  await press(page, 'Practise it');
  await sees(page, 'practice', 'h1');
  await eventually(async () => (await page.$$('>>> [role=gridcell]')).length === 4);
  await pick(page, ...PAIRS[0], ...PAIRS[1]);
  await sees(page, 'In practice 2 of 2', REVIEW);

  await page.reload();
  await press(page, 'Your result');
  await sees(page, '2 of 3 right first time', REVIEW);
  const results = await savedResults(page, 'Ana Ruiz');
  const { player, scores } = results;
  assert.equal(player.profile.name, 'Ana Ruiz');
  assert.deepEqual(
    scores.map(({ report, record }) => [report.set, record.moves.length]),
    [['words', 8]],
  );

  const file = join(folder, 'Ana Ruiz.json');
  writeFileSync(file, JSON.stringify(results));
  const { page: admin } = await openPortal(site, '#/help', { before: AXE });
  await storeSets(admin, [setOf('words')]);
  await goTo(admin, '#/report/words');
  await drop(admin, [file], 'parlour-merge-card h2');
  await sees(admin, 'Only an admin can merge');
  await signIn(admin, 'admin');
  await goTo(admin, '#/report/words');
  await drop(admin, [file], 'parlour-merge-card h2');
  await sees(admin, '1 new score of 1 player');
  await press(admin, 'Merge');
  await sees(admin, '2 of 3 right', '.pupil-results');
  assert.match(
    await textOf(admin, '.report .card'),
    /^Teach again 1 pupil, 1 try .*dog – perro.*niño/,
  );
  assert.deepEqual(await faultsOf(admin, 'the report'), []);
  await press(admin, 'Ana Ruiz');
  await (await find(admin, '.tries a')).click();
  await sees(admin, 'replay · Ana Ruiz', 'h1');
  assert.deepEqual(errors, []);
});

it('a set that no link holds, and a link that leads to no game, say why', async () => {
  for (const [hash, text] of [
    ['share/pictures', 'not your own pictures'],
    ['share/long', 'too long for a QR code'],
    ['share/longer', 'too long for a link'],
    ['share/one?game=memory', 'Memory needs 2 items, and can use 1'],
    ['share/words?game=four-pics', 'Four Pics needs a column of pictures for “Pictures”'],
    ['set/one/memory', 'Memory needs 2 items'],
    ['set/deleted/memory', 'There is no such set'],
    ['set/words/chess', 'not on the shelf'],
    ['set/link/eJw9jk1ywyAM', 'cut short'],
  ]) {
    await goTo(teacher, `#/${hash}`);
    await sees(teacher, text);
  }
});

it('an edit of a set loses no game under way, which the shelf does not take for a usual one', async () => {
  await storeSets(teacher, [setOf('edited')]);
  await goTo(teacher, '#/set/edited/memory');
  await pick(teacher, ...PAIRS[0]);
  await goTo(teacher, '#/');
  await storeSets(teacher, [setOf('edited', [...PAIRS, ['owl', 'búho']])]);
  await press(teacher, 'Play as guest');
  assert.doesNotMatch(await textOf(teacher, '.shelf'), /Continue/);
  await goTo(teacher, '#/set/edited/memory');
  await pick(teacher, ...PAIRS[1], ...PAIRS[2]);
  await sees(teacher, '3 of 3 right first time', REVIEW);
});

it('one HTML file plays from a disk with no network, a stranger’s game in its sandbox', async () => {
  const ours = await download('pictures', 'Download HTML file');
  const games = { games: [{ manifest: 'embed/memory-game.json' }] };
  site.put('/portal/games.json', JSON.stringify(games));
  const { page: elsewhere } = await openPortal(site, '#/help');
  site.put('/portal/games.json', readFileSync('dist/portal/games.json'));
  await storeSets(elsewhere, [setOf('pictures', PAIRS, 'picture')]);
  const strangers = await download('pictures', 'Download HTML file', elsewhere);

  for (const content of [ours, strangers]) {
    writeFileSync(join(folder, 'set.html'), content);
    const { page, errors } = await site.newPage();
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(folder, 'set.html')).href);
    const scope = content === ours ? page : await frameOf(page, 'iframe');
    await picturesShow(scope);
    assert.equal(await page.$eval('h1', (heading) => heading.textContent.trim()), TITLE);
    await missDog(scope);
    await pick(scope, 'cat', '犬', ...PAIRS[0], ...PAIRS[1]);
    await sees(page, '2 of 3 right first time', REVIEW);
    assert.equal((await savedResults(page, 'Ana')).scores[0].record.moves.length, 8);
    assert.deepEqual(
      requests.filter((url) => !/^(blob|data|about):|set\.html$/.test(url)),
      [],
    );
    assert.deepEqual(errors, []);
  }
});

/** A platform that notes every call that ends in an error code. */
const PLATFORM = `<script>${readFileSync('node_modules/scorm-again/dist/scorm12.min.js', 'utf8')}</script>
<script>
  const lms = new Scorm12API({ logLevel: 5 }), faults = [], calls = [];
  window.API = new Proxy({}, { get: (_, call) => (...given) => {
    const answer = lms[call](...given);
    calls.push(call);
    if (lms.LMSGetLastError() !== '0') faults.push([call, ...given].join());
    return answer;
  } });
</script>`;

it('a SCORM package is well made, and reports to a platform two frames up or in an opener', async () => {
  await goTo(teacher, '#/share/pictures?game=memory');
  await (await find(teacher, '[aria-label="SCORM 1.2"] select')).select('60');
  const zip = await download('pictures', 'Download SCORM zip');
  const { 'imsmanifest.xml': manifest, ...files } = unzipSync(zip);
  const facts = await teacher.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, 'application/xml');
    const of = (selector: string, name: string): string =>
      xml.querySelector(selector).getAttribute(name);
    return {
      namespace: xml.documentElement.namespaceURI,
      order: [...xml.documentElement.children].map(({ localName }) => localName),
      texts: [...xml.querySelectorAll('schemaversion, item > *')].map((part) => part.textContent),
      organization: of('organizations', 'default') === of('organization', 'identifier'),
      resource: of('item', 'identifierref') === of('resource', 'identifier'),
      launch: ['type', 'adlcp:scormtype', 'href'].map((name) => of('resource', name)),
      files: [...xml.querySelectorAll('file')].map((file) => file.getAttribute('href')),
    };
  }, new TextDecoder().decode(manifest));
  assert.deepEqual(facts, {
    namespace: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
    order: ['metadata', 'organizations', 'resources'],
    texts: ['1.2', TITLE, '60'],
    organization: true,
    resource: true,
    launch: ['webcontent', 'sco', 'index.html'],
    files: Object.keys(files),
  });

  const address = serve('sco', zip);
  const frameOf = (url: string): string =>
    `<iframe src="${url}" width="900" height="700"></iframe>`;
  const between = site.put('/between.html', frameOf(address));
  const { page, errors } = await site.open(PLATFORM + frameOf(between));
  const sco = await page.waitForFrame(address);
  await picturesShow(sco);
  await missDog(sco);
  await pick(sco, 'cat', '犬');
  await eventually(async () => {
    const packed = Buffer.from(await page.evaluate('lms.cmi.suspend_data'), 'base64url');
    const [, , record] = packed.length ? JSON.parse(String(inflateSync(packed))) : [];
    return record?.moves.length === 4 && !record.options.set.items.length;
  });
  await sco.goto('about:blank');
  const left = await page.evaluate(
    '({ ...lms.cmi.toJSON(), core: lms.cmi.core.toJSON(), faults, calls })',
  );
  assert.deepEqual(
    [left.core.lesson_status, left.core.exit, left.calls.at(-1), left.faults],
    ['incomplete', 'suspend', 'LMSFinish', []],
  );

  const { page: opener } = await site.open(PLATFORM);
  await opener.evaluate(`lms.cmi.suspend_data = '${left.suspend_data}'`);
  const opening = new Promise<Page>((resolve) => opener.once('popup', resolve));
  await opener.evaluate((url) => void open(url), address);
  const popup = await opening;
  await pick(popup, ...PAIRS[0], ...PAIRS[1]);
  await sees(popup, 'Your course has your score: 66 of 100', REVIEW);
  await press(popup, 'Practise it');
  await eventually(async () => (await popup.$$('>>> [role=gridcell]')).length === 4);
  await pick(popup, ...PAIRS[0], ...PAIRS[1]);
  await sees(popup, 'In practice 2 of 2', REVIEW);
  const { cmi, faults } = JSON.parse(
    await opener.evaluate('JSON.stringify({ cmi: lms.cmi, faults })'),
  );
  assert.deepEqual(
    [cmi.core.lesson_status, cmi.core.score.raw, cmi.suspend_data, faults],
    ['passed', '66', '', []],
  );
  assert.match(cmi.core.session_time, /^00:.*[1-9]/);
  assert.deepEqual(
    Object.values(cmi.interactions).map(({ result }) => result),
    ['wrong', 'correct', 'correct'],
  );
  assert.deepEqual(errors, []);

  await page.goto(address);
  await pick(page, ...PAIRS.flat());
  await sees(page, 'No course is connected', REVIEW);
});

it('the embed’s zip plays with the set’s pictures, and paper has a key that is right', async () => {
  const { page } = await site.newPage();
  await page.goto(serve('embedded', await download('pictures', 'Download zip')));
  await picturesShow(page);

  const cards = readPdf(await download('pictures', 'Cards'));
  assert.match(cards.pages[0].text, /Cards perro niño$/);
  // The last word is one that the font lacks.
  assert.equal(cards.pictures, 4);

  const { pages } = readPdf(await download('long', 'Matching sheet'));
  const [{ set }] = (await rowsOf(teacher, 'sets')).filter(({ id }) => id === 'long');
  const [sheet, key] = [pages[0], pages[6]].map(({ text }) => text.replaceAll(' ', ''));
  for (const [at, { cells }] of set.items.slice(0, 14).entries()) {
    const [, letter] = new RegExp(`${at + 1}([A-N])${cells.a.text}${cells.b.text}`).exec(key);
    assert.ok(sheet.includes(`${at + 1}${cells.a.text}`) && sheet.includes(letter + cells.b.text));
    assert.ok(!sheet.includes(cells.a.text + letter + cells.b.text));
  }
});
