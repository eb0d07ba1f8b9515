import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { folderServer, listen } from '../../server/serve.js';
import {
  buildViteGame,
  canvasGame,
  moduleGame,
  phaserGame,
  plainGame,
  writeGame,
} from '../fixtures/html5-games.js';
import { plainPlugin } from '../fixtures/plugins.js';
import { PARLOUR, run, succeed } from '../support/commands.js';
import {
  choose,
  fill,
  goTo,
  openPortal,
  rowsOf,
  sees,
  signIn,
  signOut,
  textOf,
} from '../support/portal.js';
import { eventually, find, press, Site } from '../support/site.js';
import { clickIn, placeOf, wrappedFrame, zipOf } from '../support/wrapped.js';

describe('a game that was not written for Parlour', () => {
  const site = new Site();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-wrap-'));
  const requests = [];
  let outside, listed, page;

  before(async () => {
    outside = await listen((request, response) => (requests.push(request.url), response.end()));
    const serve = folderServer(folder);
    listed = await listen((request, response) =>
      serve(request, response.setHeader('access-control-allow-origin', '*')),
    );
    const built = await buildViteGame(join(folder, 'vite'));
    await Promise.all([site.start(), succeed(`${PARLOUR} wrap ${built} --out ${folder}/built`)]);
    site.put(
      '/portal/games.json',
      JSON.stringify({ games: [{ manifest: `${listed.url}built/manifest.json` }] }),
    );
    ({ page } = await openPortal(site));
    await signIn(page, 'admin');
  });
  after(async () => {
    await Promise.all([site.stop(), outside.close(), listed.close()]);
    rmSync(folder, { recursive: true });
  });

  async function offer(zip) {
    await goTo(page, '#/admin/games');
    await choose(page, 'Choose a zip', { 'game.zip': zip });
  }

  async function install(title, files) {
    await offer(zipOf(files));
    await press(page, 'Install');
    await sees(page, `${title} installed`);
  }

  async function playsWithAllFound(id, count) {
    await goTo(page, `#/play/${id}`);
    const frame = await wrappedFrame(
      page,
      `Object.values(found).filter((each) => each !== 'waiting').length === ${count}`,
    );
    const { order, ...found } = await frame.evaluate('found');
    assert.deepEqual(
      Object.entries(found).filter(([, worked]) => worked !== true),
      [],
    );
    return { frame, order };
  }

  const showsScore = (text) => wrappedFrame(page, `score.textContent === 'Score: ${text}'`);

  it('is installed from an untidy zip that is dropped, with selectors for its score', async () => {
    const zip = zipOf({ ...plainGame(outside.url), '../__MACOSX/._index.html': 'x' }, (path) =>
      join('My game', path).replaceAll('/', '\\'),
    );
    await goTo(page, '#/admin/games');
    await find(page, '.zip-drop');
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], 'steps.zip'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [...zip],
    );
    await sees(page, 'Install Steps & Stones?');
    assert.equal(await textOf(page, '.outside-list'), `${outside.url}tracker.js`);
    await page.click('summary');
    await fill(page, { score: '#score', end: '..over' });
    await press(page, 'Install');
    await sees(page, '“..over” is not a CSS selector');
    await fill(page, { end: '.over' });
    await press(page, 'Install');
    await sees(page, 'Steps & Stones installed');
    const { order } = await playsWithAllFound('steps-stones', 9);
    assert.equal(order, 'inline,written,game,deferred,ready,load');
  });

  it('gets the keys, keeps its storage, and has its score read', async () => {
    await page.keyboard.press('ArrowRight');
    await eventually(async () =>
      (await rowsOf(page, 'settings')).some(({ progress }) => progress?.cookies.steps),
    );
    await page.reload();
    const frame = await showsScore('600');
    assert.equal(await frame.evaluate('document.cookie'), 'steps=1');
    await page.keyboard.press('ArrowRight');
    await sees(page, '1,200 points: kept');
  });

  it('goes between its pages, asks before a link out, and goes full screen', async () => {
    await clickIn(page, await wrappedFrame(page), 'a[href^=more]');
    const help = await wrappedFrame(page, 'document.title === "Help"');
    await sees(help, '?from=start start');
    await clickIn(page, help, 'button');
    const frame = await showsScore('1,200');
    await clickIn(page, frame, 'a[href^=http]');
    await sees(page, `${outside.url}home?page=1`, 'dialog[open]');
    await press(page, 'Cancel');
    await clickIn(page, frame, 'button + button');
    await eventually(() => page.evaluate('!!document.fullscreenElement'));
    await page.evaluate(() => document.exitFullscreen());
    assert.equal((await rowsOf(page, 'scores')).length, 1);
  });

  it('keeps its small items when a large one does not fit', async () => {
    const frame = await wrappedFrame(page);
    await frame.evaluate(
      (noise) => Object.assign(localStorage, { map: '0,'.repeat(100_000), noise }) && 0,
      randomBytes(150_000).toString('base64'),
    );
    await sees(page, 'is not being kept, since it is over 100 kB');
    await eventually(async () =>
      (await rowsOf(page, 'settings')).some(({ progress }) => typeof progress === 'string'),
    );
    await page.reload();
    assert.deepEqual(
      await (await wrappedFrame(page)).evaluate('Object.keys(localStorage).sort()'),
      ['map', 'steps'],
    );
  });

  it('has each player’s own progress, also after signing in mid-game', async () => {
    await goTo(page, '#/');
    await signOut(page);
    await page.keyboard.press('Escape');
    await goTo(page, '#/play/steps-stones');
    await showsScore('0');
    await page.$eval('button.who', (button) => button.click());
    await fill(page, { username: 'admin', password: 'admin' }, 'dialog[open]');
    await page.keyboard.press('Enter');
    await wrappedFrame(page, `score.textContent === 'Score: 1,200' && document.hasFocus()`);
    await page.keyboard.press('ArrowRight');
    const frame = await showsScore('1,800');
    await clickIn(page, frame, 'button');
    await clickIn(page, frame, 'parlour-note >>> button');
    await showsScore('0');
  });

  it('is scaled to fit a phone', async () => {
    const frame = await wrappedFrame(page);
    for (const [width, height] of [
      [375, 667],
      [667, 375],
    ]) {
      await page.setViewport({ width, height });
      await eventually(async () => {
        const board = await placeOf(page, frame, '#board');
        const [across, down] = [(board.x + board.width) / width, (board.y + board.height) / height];
        return Math.max(across, down) > 0.9 && Math.max(across, down) <= 1;
      }, `the board to fit ${width} by ${height}`);
    }
    await page.setViewport({ width: 1280, height: 800 });
  });

  it('shows all of a page whose canvases are placed for a wide window', async () => {
    const canvas = (left, width) =>
      `<canvas width=${width} height=400 style="position:absolute;left:${left}px"></canvas>`;
    await install('Wide', {
      'index.html': `<title>Wide</title><body style="overflow:hidden">${canvas(100, 280)}${canvas(400, 480)}${canvas(900, 280)}`,
    });
    await page.setViewport({ width: 375, height: 667 });
    await goTo(page, '#/play/wide');
    await wrappedFrame(page, 'innerWidth >= 1180 && innerWidth < 1250');
    await page.setViewport({ width: 1280, height: 800 });
  });

  it('loads pictures, sounds, workers and WebAssembly as it runs, and reaches nothing else', async () => {
    await install('Canvas', canvasGame(outside.url));
    const { frame } = await playsWithAllFound('canvas', 17);
    await eventually(async () => (await placeOf(page, frame, 'canvas')).width > 640);
    await clickIn(page, frame, 'canvas');
    await sees(page, '42 points: kept');
    await frame.evaluate(`setTimeout(() => (location.href = '${outside.url}away'))`);
    await sees(page, 'Open another site?');
    await press(page, 'Cancel');
    assert.deepEqual(requests, []);
  });

  it('runs modules, a Vite build and Phaser, with no leaderboard', async () => {
    await playsWithAllFound('built', 2);
    await install('Modules', moduleGame);
    await playsWithAllFound('modules', 5);
    await install('Phaser', phaserGame);
    await playsWithAllFound('phaser', 1);
    assert.doesNotMatch(await textOf(page, '.play-bar'), /Leaderboard/);
    await goTo(page, '#/');
    await sees(page, 'Phaser Play', '.shelf');
  });

  it('can be an ordinary plugin’s zip, and a bad zip is refused with its cause', async () => {
    await install('zipped', plainPlugin('zipped'));
    const swollen = Buffer.from(zipOf({ 'index.html': 'x' }));
    swollen.writeUInt32LE(300_000_000, swollen.indexOf('PK\x01\x02') + 24);
    for (const [zip, cause] of [
      [zipOf({ 'play.html': 'x' }), 'It has no index.html. If play.html starts the game'],
      [zipOf({ 'index.html': 'x', '../x.js': 'x' }), 'It names a path outside itself'],
      [zipOf(moduleGame).slice(0, 300), 'It is cut short'],
      [swollen, 'Unpacked, it would be over 200 MB'],
    ]) {
      await offer(zip);
      await sees(page, `game.zip cannot be installed. ${cause}`);
    }
  });

  it('keeps what each of two tabs stores, and what a game stores as it is left', async () => {
    const notes = `<title>Notes</title><script>onbeforeunload = () => void (localStorage.left = 'yes')</script>`;
    await install('Notes', { 'index.html': notes });
    await goTo(page, '#/play/notes');
    const stale = await wrappedFrame(page);
    const { page: other } = await openPortal(site, '#/play/notes', {}, page);
    const kept = (items) =>
      eventually(async () =>
        (await rowsOf(page, 'settings')).some(({ progress }) =>
          isDeepStrictEqual(progress?.local, items),
        ),
      );
    await (await wrappedFrame(other)).evaluate('localStorage.level = 20');
    await kept({ level: '20' });
    await page.bringToFront();
    await stale.evaluate('localStorage.muted = true');
    await goTo(page, '#/');
    await kept({ level: '20', muted: 'true', left: 'yes' });
    await other.close();
  });

  it('replaces the game that the admin names, and warns of one that breaks as it loads', async () => {
    const broken =
      '<title>Canvas</title><script src="gone.js"></script><script src="main.js"></script>';
    await offer(zipOf({ 'index.html': broken, 'main.js': '\nnew Engine()' }));
    await press(page, 'Install');
    await sees(page, 'Choose whether it is a new game or an update');
    await page.select('[name=place]', 'notes');
    await press(page, 'Install');
    await sees(page, 'Notes may not work');
    assert.match(
      await textOf(page, '.outside-list'),
      /^The script gone.js did not load\. .*Engine is not defined, in main.js at line 2$/,
    );
    await press(page, 'Update anyway');
    await sees(page, 'Notes updated');
    await goTo(page, '#/play/notes');
    await wrappedFrame(page, 'document.title === "Canvas" && localStorage.level === "20"');
  });

  it('leaves the portal’s own page with no inline script', async () => {
    const ran = await page.evaluate(() => {
      const text = 'globalThis.ran = true';
      document.head.append(Object.assign(document.createElement('script'), { text }));
      return 'ran' in globalThis;
    });
    assert.equal(ran, false);
  });

  it('is checked by loading its page', async () => {
    const game = writeGame(`${folder}/cdn`, {
      'index.html': '<title>Far</title><script>Engine.start()</script>',
    });
    await succeed(`${PARLOUR} wrap ${game} --out ${folder}/far`);
    await succeed(`${PARLOUR} wrap ${game} --out ${folder}/far --size 800x600`);
    const { status, output } = await run(`${PARLOUR} check ${folder}/far`);
    assert.match(output, /✗ Its page loads: .*Engine is not defined/);
    assert.equal(status, 1);
  });

  it('is wrapped by the command, which lists what it will not get and writes nothing if it fails', async () => {
    const zip = join(folder, 'steps.zip');
    writeFileSync(zip, zipOf(plainGame('https://games.example/')));
    const [wrapped, half, none] = await Promise.all([
      run(
        `${PARLOUR} wrap ${zip} --out ${folder}/a --id steps --score '#score' --end .over --ranking low`,
      ),
      run(`${PARLOUR} wrap ${zip} --out ${folder}/b --score '#score'`),
      run(`${PARLOUR} wrap ${writeGame(`${folder}/empty`, { 'a.txt': '' })} --out ${folder}/b`),
    ]);
    assert.match(
      wrapped.output,
      /will not get them:\n {2}https:\/\/games.example\/tracker.js\nInstall/,
    );
    const {
      id,
      ranking,
      wrapped: { score, end },
    } = JSON.parse(readFileSync(`${folder}/a/manifest.json`, 'utf8'));
    assert.deepEqual([id, ranking, score, end], ['steps', 'low', '#score', '.over']);
    assert.match(half.output, /needs both selectors/);
    assert.match(none.output, /cannot be wrapped. It has no index.html/);
    assert.deepEqual([half.status, none.status, existsSync(`${folder}/b`)], [1, 1, false]);
  });
});
