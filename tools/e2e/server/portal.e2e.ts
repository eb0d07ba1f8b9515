import { request } from 'node:http';
import { after, afterEach, before, describe, it } from 'node:test';
import { folderServer, listen } from '../../server/serve.js';
import { plainPlugin } from '../fixtures/plugins.js';
import { adminOf, newUser, PASSWORD, postScore } from '../support/api.js';
import { AXE, faultsOf } from '../support/axe.js';
import { playMemory, resultGone } from '../support/memory-player.js';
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
import { eventually, find, frameOf, PLAIN_HTTP_HOST, press, Site } from '../support/site.js';
import { ADMIN_PASSWORD, IN_CLUSTER, TestServer } from '../support/test-server.js';
import { wrappedFrame, zipOf } from '../support/wrapped.js';
import assert from 'node:assert/strict';

const GAME = '#/play/memory?rows=2&cols=3&reveal-time=200';

/** For what the portal does by itself, which is the same whatever is behind the server's address. */
const itOnce = IN_CLUSTER ? it.skip : it;

describe('the portal with a server', () => {
  const [server, site] = [new TestServer(), new Site({ shell: true })];
  let admin;
  before(async () => {
    await Promise.all([server.start(), site.start()]);
    admin = await adminOf(server.url);
  });
  afterEach(async () => {
    await site.closePages();
    // A test that fails with the server down must not fail those after it.
    if (!server.processes[0].running) await server.resume();
  });
  after(() => Promise.all([server.stop(), site.stop()]));

  async function deviceOf(username?, password = PASSWORD, options = {}) {
    const { page } = await openPortal(site, '', { address: server.url, ...options });
    if (username) await signIn(page, username, password);
    return page;
  }
  async function play(page, moves = Infinity) {
    await goTo(page, GAME);
    await find(page, '.cell');
    await playMemory(page, 'mouse', moves);
    if (moves === Infinity) await sees(page, 'checked by replay');
  }
  const holdings = ({ id }) => admin.api('GET /users/:userId/holdings', { userId: id });

  it('takes a teacher from a class list and a code to a pupil’s replay', async () => {
    await newUser(server.url, admin, 'teacher', 'teacher');
    const teacher = await deviceOf('teacher');
    await press(teacher, 'Classes', 'link');
    await fill(teacher, { name: '4B' });
    await press(teacher, 'Make class');
    await choose(teacher, 'Import CSV', {
      'class.csv': 'Name,Role,Student ID\nMaría García,Student,20013\nMr Roy,Teacher,',
    });
    await sees(teacher, '1 new user, 1 left out');
    await press(teacher, 'Import');
    await sees(teacher, '1 password');
    await teacher.reload();
    await sees(teacher, '1 password');
    await teacher.evaluate('window.print = () => {}');
    await press(teacher, 'Print sign-in cards');
    await teacher.emulateMediaType('print');
    const [, password] =
      /^María García 20013 · Parlour Go to \S+ Username mariagarcia Password (\w+)$/.exec(
        (await textOf(teacher)).trim(),
      );
    await teacher.emulateMediaType('screen');
    await press(teacher, 'Done');

    await play(await deviceOf('mariagarcia', password));
    const bo = await deviceOf();
    await signUp(bo, { username: 'bo', classCode: await textOf(teacher, '.class-code') });
    await goTo(bo, '#/scores');
    await sees(bo, 'María García', '.leaders');
    assert.equal(await bo.$('.leaders a'), null);
    await goTo(bo, '#/classes');
    await sees(bo, 'For teachers only');

    await teacher.reload();
    await sees(teacher, '2 pupils');
    await press(teacher, 'Replay María García’s game', 'link');
    await find(teacher, '[part=replay]');
  });

  itOnce('gives axe nothing to find on the screens that a server adds', async () => {
    const { id, code } = await admin.api('POST /classes', { body: { name: '5A' } });
    const gus = await newUser(server.url, admin, 'gus');
    await gus.api('POST /me/classes', { body: { classCode: code } });
    await postScore(gus);
    await admin.api('PUT /sites/:site', { site: 'blog', body: { origins: ['blog.example'] } });
    const page = await deviceOf('admin', ADMIN_PASSWORD, { before: AXE });
    const faults = [];
    for (const [hash, text] of [
      ['#/classes', '5A'],
      [`#/class/${id}`, 'moves'],
      ['#/scores', 'gus'],
      ['#/admin/sites', 'No scores yet'],
      ['#/admin/backup', 'static portal'],
      ['#/set-up/x', 'This server is set up'],
    ]) {
      await goTo(page, hash);
      await sees(page, text);
      faults.push(...(await faultsOf(page, hash)));
    }
    assert.deepEqual(faults, []);
  });

  it('continues on one device the game and the theme of another', async () => {
    const ada = await newUser(server.url, admin, 'ada');
    const [home, school] = [await deviceOf('ada'), await deviceOf('ada')];
    await goTo(home, '#/settings');
    await press(home, 'Dark', 'radio');
    await play(home, 1);
    await eventually(async () => (await holdings(ada)).savedGames);
    await goTo(school, GAME);
    await eventually(() => school.$eval('memory-game', (game) => game.moves.length).catch(() => 0));
    await find(school, 'html.dark');
    await playMemory(school, 'mouse');
    await eventually(async () => (await holdings(ada)).scores);
    await goTo(home, '#/');
    await home.reload();
    await sees(home, 'Best:');
    assert.ok(!(await textOf(home)).includes('Continue'));
  });

  itOnce(
    'plays on while the server is down, shows what is unsent, and warns at sign-out, on plain http too',
    async () => {
      const [cy, di] = [
        await newUser(server.url, admin, 'cy'),
        await newUser(server.url, admin, 'di'),
      ];
      const page = await deviceOf('cy', PASSWORD, {
        address: server.url.replace('127.0.0.1', PLAIN_HTTP_HOST),
      });
      await play(page);
      await eventually(async () => (await holdings(cy)).scores);
      await server.halt();
      await press(page, 'Play again');
      await resultGone(page);
      await playMemory(page, 'mouse');
      await sees(page, 'still to send: 1 score');
      await press(page, 'Menu');
      await press(page, 'Sign out');
      await press(page, 'Sign out anyway');
      await find(page, 'dialog[open] [name=username]');
      await server.resume();
      await eventually(() => holdings(di).catch(() => false));
      await signIn(page, 'di', PASSWORD);
      await signOut(page);
      assert.deepEqual([(await holdings(cy)).scores, (await holdings(di)).scores], [1, 0]);
      await signIn(page, 'cy', PASSWORD);
      await eventually(async () => (await holdings(cy)).scores === 2);
    },
  );

  itOnce('tells a pupil whose password is reset mid-game, and gives the game back', async () => {
    const { id } = await newUser(server.url, admin, 'hal');
    const page = await deviceOf('hal');
    await play(page, 1);
    await eventually(async () => (await holdings({ id })).savedGames);
    await admin.api('PATCH /users/:userId', { userId: id, body: { password: 'a new one!' } });
    // The next move is what finds the session gone.
    await page.$eval('memory-game', (game) => void game.play(game.moves[0] === 'A1' ? 'B1' : 'A1'));
    await sees(page, 'Your session has ended');
    await signIn(page, 'hal', 'a new one!');
    await sees(page, 'Continue');
    assert.equal(await textOf(page, '.notices'), '');
  });

  itOnce('shows a player their own games while the server hangs', async (test) => {
    await newUser(server.url, admin, 'ivy');
    const page = await deviceOf('ivy');
    await play(page);
    const signal = (name) => server.processes.forEach(({ child }) => child.kill(name));
    signal('SIGSTOP');
    test.after(() => signal('SIGCONT'));
    await goTo(page, '#/scores');
    await sees(page, 'The server cannot be reached');
    await sees(page, 'Played 1');
  });

  itOnce(
    'opens with the server down once it has been stored, and sends when that is back',
    async () => {
      const ed = await newUser(server.url, admin, 'ed');
      const page = await deviceOf('ed', PASSWORD, { offline: true });
      await sees(page, 'ready to play offline');
      await server.halt();
      await page.reload();
      await sees(page, 'Welcome, ed');
      await play(page);
      await server.resume();
      await eventually(async () => (await holdings(ed).catch(() => ({}))).scores);
      await eventually(async () => !(await textOf(page)).includes('still to send'));
    },
  );

  it('has a plugin that an admin installed on every device', async () => {
    const page = await deviceOf('admin', ADMIN_PASSWORD);
    await goTo(page, '#/admin/games');
    await choose(page, 'Choose files', plainPlugin('clicker'));
    await press(page, 'Install');
    await sees(page, 'clicker installed');
    const { page: guest } = await openPortal(site, '#/play/clicker', { address: server.url });
    await (await find(await frameOf(guest), 'button')).click();
    await sees(guest, '7 points');
  });

  itOnce(
    'has a wrapped game on every device, with each player’s progress, and offline once played',
    async () => {
      const page = await deviceOf('admin', ADMIN_PASSWORD);
      await goTo(page, '#/admin/games');
      const visits =
        '<title>Visits</title><script>localStorage.visits = +(localStorage.visits ?? 0) + 1</script>';
      await choose(page, 'Choose a zip', { 'visits.zip': zipOf({ 'index.html': visits }) });
      await press(page, 'Install');
      await sees(page, 'Visits installed');

      const jo = await newUser(server.url, admin, 'jo');
      const home = await deviceOf('jo');
      await goTo(home, '#/play/visits');
      await eventually(async () =>
        JSON.stringify(await jo.api('GET /me/data', {})).includes('"visits":"1"'),
      );
      const school = await deviceOf('jo', PASSWORD, { offline: true });
      await sees(school, 'ready to play offline');
      await goTo(school, '#/play/visits');
      await wrappedFrame(school, 'localStorage.visits === "2"');
      await goTo(school, '#/');
      await server.halt();
      await school.reload();
      await goTo(school, '#/play/visits');
      await wrappedFrame(school, 'localStorage.visits === "3"');
    },
  );

  itOnce(
    'offers an admin the static portal that was at its address, and deletes it only when asked',
    async (test) => {
      let answer = folderServer('dist/portal');
      const front = await listen((...given) => answer(...given));
      test.after(front.close);
      const { page } = await openPortal(site, '', { address: front.url });
      await signUp(page, { username: 'flo' });
      await play(page);

      answer = (asked, response) =>
        asked.pipe(
          request(
            new URL(asked.url.slice(1), server.url),
            { method: asked.method, headers: asked.headers },
            (got) => got.pipe(response.writeHead(got.statusCode, got.headers)),
          ),
        );
      await goTo(page, '#/');
      await page.reload();
      await signIn(page, 'admin', ADMIN_PASSWORD);
      await press(page, 'Bring them over');
      await press(page, 'Bring over');
      await sees(page, '1 user and 1 score added');
      assert.equal((await rowsOf(page, 'scores')).length, 1);
      await press(page, 'Delete from this browser');
      await press(page, 'Delete');
      await eventually(async () => !(await textOf(page)).includes('This browser has'));
      await signOut(page);
      await signIn(page, 'flo', PASSWORD);
      await sees(page, 'Best:');
    },
  );
});
