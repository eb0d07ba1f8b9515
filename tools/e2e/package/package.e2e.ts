import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { folderServer, listen } from '../../server/serve.js';
import { APP_FILES, CHECK_IMPORTS, IMPORTS_PRINT } from '../fixtures/apps.js';
import {
  playsLastStick,
  playsTally,
  portalWith,
  RELEASE,
  toursTally,
} from '../support/released-games.js';
import { PASSWORD, postScore, signInTo } from '../support/api.js';
import { AXE, faultsOf } from '../support/axe.js';
import { PARLOUR, startServer, succeed } from '../support/commands.js';
import { playMemory } from '../support/memory-player.js';
import { choose, fill, goTo, openPortal, sees, signIn, signOut } from '../support/portal.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';
import assert from 'node:assert/strict';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Two seats of a real server, each with the game as an installed plugin in its sandbox. */
async function playsOnlineSideBySide(page, address) {
  await page.goto(address);
  const seats = await Promise.all((await page.$$('iframe')).map((frame) => frame.contentFrame()));
  const first = await eventually(async () => {
    for (const seat of seats) if (await seat.$('>>> .large:enabled').catch(() => null)) return seat;
  });
  const second = seats.find((seat) => seat !== first);
  await (await find(first, '.large')).click();
  const games = await Promise.all([first, second].map((seat) => frameOf(seat)));
  const [delay, drop] = await page.$$(`[data-seat="${seats.indexOf(second)}"] input`);
  await delay.click();
  for (let move = 0; move < 7; move++) {
    // On the delayed line, "Your turn" may still be that of the move before last.
    await eventually(() =>
      games[move % 2]
        .$eval('last-stick-game', ({ moves }, count) => moves.length === count, move)
        .catch(() => false),
    );
    await find([first, second][move % 2], '.bar.mine');
    await (await find(games[move % 2], `[aria-label^="${'AB'[move % 2]}1,"]`)).click();
    if (move !== 2) continue;
    await drop.click();
    await find(second, '.bar.trouble');
    await drop.click();
  }
  await find(first, '::-p-text(You win!)');
  await find(second, '.podium');
}

// `parlour new` installs the tarball of `npm pack`, so one folder outside the checkout serves every test.
describe('the package, installed from its tarball outside the checkout', () => {
  const site = new Site({ shell: true });
  const root = mkdtempSync(join(tmpdir(), 'parlour-package-'));
  const folder = join(root, 'last-stick');
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  function write(files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  }

  before(async () => {
    await succeed(`${PARLOUR} new last-stick`, root);
    const frameworks = ['react', 'react-dom', 'vue'].map(
      (name) => `${name}@${devDependencies[name]}`,
    );
    await succeed(`npm install --prefer-offline --no-audit ${frameworks.join(' ')}`, folder);
    write(
      Object.fromEntries(Object.entries(APP_FILES).map(([path, text]) => [`app/${path}`, text])),
    );
    await site.start();
  });
  afterEach(() => site.closePages());
  after(async () => {
    await site.stop();
    rmSync(root, { recursive: true });
  });

  it('serves the portal and the embeds', async () => {
    const server = await startServer(folder, 'serve');
    try {
      const { page } = await openPortal(site, '#/play/lines', { address: server.url });
      await find(page, '[role=gridcell]');
      assert.equal((await fetch(`${server.url}embed/parlour-host.js`)).status, 200);
    } finally {
      server.stop();
    }
  });

  it('runs the server, whose printed link makes an admin who has a score checked', async (test) => {
    const server = await startServer(folder, 'server');
    test.after(server.stop);
    const [link] = await eventually(() => /#\/set-up\/\S+/.exec(server.output()));
    const address = new URL('/', server.url).href;
    const { page } = await openPortal(site, link, { address, before: AXE });
    await sees(page, 'first admin’s password');
    assert.deepEqual(await faultsOf(page, 'the set-up form'), []);
    await fill(page, { password: PASSWORD });
    await press(page, 'Make the admin');
    await sees(page, 'Who can sign up');
    assert.ok((await postScore(await signInTo(address, 'admin'))).checked);
  });

  it('has every import, with its types, safe to run in Node', async () => {
    assert.equal(await succeed(CHECK_IMPORTS, join(folder, 'app')), IMPORTS_PRINT);
  });

  it('describes its tags and the plugin manifest', () => {
    const { modules } = JSON.parse(read('node_modules/parlour/dist/meta/custom-elements.json'));
    const tags = Object.fromEntries(
      modules.map(({ declarations: [element] }) => [
        element.tagName,
        element.attributes.map(({ name }) => name),
      ]),
    );
    assert.deepEqual(Object.keys(tags), [
      'blocks-game',
      'four-pics-game',
      'lines-game',
      'memory-game',
      'parlour-host',
      'parlour-leaderboard',
    ]);
    assert.ok(
      ['reveal-time', 'seed', 'assets-base'].every((name) => tags['memory-game'].includes(name)),
    );
    assert.deepEqual(
      JSON.parse(read('node_modules/parlour/dist/meta/manifest.schema.json')).required,
      ['api', 'id', 'version', 'title', 'description', 'tag', 'script'],
    );
  });

  it('plays in React and Vue apps built by Vite, with its pictures, its events and its false flags off', async () => {
    await succeed('npx vite build', join(folder, 'app'));
    const server = await listen(folderServer(join(folder, 'app/dist')));
    try {
      for (const app of ['react', 'vue']) {
        const { page, errors } = await site.newPage();
        await page.goto(`${server.url}${app}.html`);
        await find(page, '.cell');
        await playMemory(page, 'mouse');
        await find(page, '.up img');
        const [muted, daily, moves] = await page.$eval('memory-game', (game) => [
          game.muted,
          game.daily,
          game.view.moves,
        ]);
        await sees(page, String(moves), 'output');
        assert.deepEqual([muted, daily, errors], [false, false, []], app);
      }
    } finally {
      await server.close();
    }
  });

  it('makes four in a row, in under 150 lines, whose tests pass and which plays, reloads and plays online in parlour dev', async () => {
    const sources = readdirSync(join(folder, 'src'), { recursive: true }).filter((name) =>
      /(?<!styles)\.ts$/.test(name),
    );
    assert.ok(
      [...sources.map((name) => `src/${name}`), 'game.config.ts', 'vite.config.ts']
        .map(read)
        .join('')
        .split('\n').length < 150,
    );
    assert.doesNotMatch(
      sources.map((name) => read(`src/${name}`)).join(),
      /online|socket|server|room\b(?! in it)/i,
    );
    rmSync(join(folder, 'app'), { recursive: true });
    await succeed('npm test', folder);

    const server = await startServer(folder, 'dev');
    try {
      const { page } = await site.newPage();
      await page.goto(server.url);
      const frame = await frameOf(page);
      await press(frame, 'D1, empty', 'gridcell');
      await find(frame, '[aria-label$=Yellow]');
      const reloaded = page.waitForNavigation({ timeout: 90_000 });
      write({ 'src/view/game.ts': read('src/view/game.ts').replace("'To play'", "'Your go'") });
      await reloaded;
      await find(await frameOf(page), '::-p-text(Your go)');
      await playsOnlineSideBySide(page, `${new URL(server.url).origin}/seats`);
    } finally {
      server.stop();
    }
  });

  it('builds the guide’s game, which passes the check, is installed by an admin and gives a user a checked score', async () => {
    const blocks = readFileSync('docs/writing-a-game.md', 'utf8').matchAll(
      /```ts\n\/\/ (\S+\.ts)\n(.*?)```/gs,
    );
    const files = Object.fromEntries([...blocks].map(([, path, code]) => [path, code]));
    assert.ok(Object.keys(files).length >= 5);
    rmSync(join(folder, 'src'), { recursive: true });
    write(files);
    await succeed('npm test', folder);
    assert.match(await succeed('npm run check', folder), /keeps the contract/);

    const { page } = await openPortal(site);
    await signIn(page, 'admin');
    await goTo(page, '#/admin/games');
    await choose(page, 'Choose files', {
      'manifest.json': read('dist/manifest.json'),
      'last-stick-game.js': read('dist/last-stick-game.js'),
      'rules.js': read('dist/last-stick-game/rules.js'),
    });
    await press(page, 'Install');
    await sees(page, 'Last Stick installed');
    await signOut(page);
    await signIn(page, 'user');
    await goTo(page, '#/play/last-stick?sticks=7');
    const frame = await frameOf(page);
    // Leaving a multiple of four wins, whatever the computer does.
    await press(frame, 'Take 3');
    const left = await eventually(() =>
      frame.$eval('last-stick-game', ({ view }) => view.left < 4 && view.left),
    );
    await press(frame, `Take ${left}`);
    await sees(page, 'kept, checked by replay');
    await goTo(page, '#/scores?game=last-stick');
    await sees(page, '1 user 2 turns', '.leaders');
  });

  // Last, since these put their own list of games on the site.
  describe('with a game written for the first release', () => {
    /** Compiles, tests and builds one of the release's games, and gives the built files. */
    async function built(name) {
      for (const part of ['src', 'dist', 'app'])
        rmSync(join(folder, part), { recursive: true, force: true });
      cpSync(`${RELEASE}/games/${name}`, folder, { recursive: true });
      await succeed('npm test && npm run build', folder);
      return Object.fromEntries(
        readdirSync(join(folder, 'dist'), { recursive: true })
          .filter((path) => path.includes('.'))
          .map((path) => [path, readFileSync(join(folder, 'dist', path))]),
      );
    }

    it('compiles, builds and plays: the template', async () => {
      const { scope, errors } = await portalWith(
        site,
        await built('four-in-a-row'),
        '#/play/four-in-a-row',
      );
      await press(await scope(), 'D1, empty', 'gridcell');
      await find(await scope(), '[aria-label$=Yellow]');
      assert.deepEqual(errors, []);
    });

    it('compiles, builds and plays: the guide’s game', async () =>
      playsLastStick(site, await built('last-stick')));

    it('compiles, builds and plays: one that uses table, panels, sound and welcome', async () => {
      const files = await built('tally');
      await playsTally(site, files, false);
      await toursTally(site, files);
    });
  });
});
