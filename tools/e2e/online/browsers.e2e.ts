import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { SlowLine } from '../../server/slow-line.js';
import { adminOf, install, newUser, PASSWORD } from '../support/api.js';
import { AXE, faultsOf } from '../support/axe.js';
import { playBlocks } from '../support/blocks-player.js';
import { playMemory } from '../support/memory-player.js';
import { fill, goTo, openPortal, sees, signIn, textOf } from '../support/portal.js';
import { Crowd, memoryChooser } from '../support/room-player.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';
import { TestServer } from '../support/test-server.js';
import { readFileSync } from 'node:fs';

const SMALL = 'rows=2&cols=3&reveal-time=200';
const PHONE = { width: 375, height: 667, touch: true };

describe('online play, in browsers', () => {
  const server = new TestServer({ PARLOUR_ROOM_TIMES: 'countdown=0.6,pace=0.05,away=5' });
  const [site, crowd] = [new Site(), new Crowd()];
  let admin, line;
  before(async () => {
    await Promise.all([server.start(), site.start()]);
    admin = await adminOf(server.url);
    line = await new SlowLine(server.processes[0].port).start();
  });
  afterEach(() => {
    crowd.close();
    line.mend();
    line.delayMs = line.jitterMs = 0;
    return site.closePages();
  });
  after(() => (line.stop(), Promise.all([server.stop(), site.stop()])));

  const roomText = (page) =>
    page
      .$eval('parlour-room', ({ shadowRoot }) => shadowRoot.textContent.replace(/\s+/g, ' '))
      .catch(() => '');
  const roomSays = (page, text) =>
    eventually(async () => (await roomText(page)).includes(text), text).catch(async (error) =>
      assert.fail(`${error.message} in: ${await roomText(page)}`),
    );
  const codeOf = async (page) => (
    await find(page, '.qr'),
    /The code is ([A-Z ]{11})/.exec(await roomText(page))[1].replaceAll(' ', '')
  );
  const movesOf = (page) => page.$eval('memory-game', ({ moves }) => moves.join()).catch(() => '');
  const choose = async (page, label) => (await find(page, `.chip ::-p-text(${label})`)).click();
  async function giveName(page, name) {
    await find(page, 'input[name=name]:focus');
    await page.keyboard.type(`${name}\n`);
  }
  async function turn(page, card) {
    await roomSays(page, 'Your turn');
    await (await find(page, `parlour-stage:not([hidden]) >>> [aria-label^="${card},"]`)).click();
    await eventually(async () => (await movesOf(page)).endsWith(card), card);
  }

  it('takes two friends from Play online to a rematch, through delay, a reload, a lost network, a second tab and a sign-in', async () => {
    await newUser(server.url, admin, 'bo');
    const { page: ada, errors } = await openPortal(site, `#/play/memory?${SMALL}&opponent=friend`, {
      address: server.url,
      before: AXE,
    });
    await find(ada, '.cell');
    assert.ok(
      !(await ada.evaluate(() =>
        performance.getEntriesByType('resource').some(({ name }) => name.includes('room-socket')),
      )),
    );
    await press(ada, 'Play online');
    await giveName(ada, 'Ada');
    const code = await codeOf(ada);
    const { page: bo, errors: boErrors } = await openPortal(site, '#/join', {
      address: line.url,
      ...PHONE,
    });
    await find(bo, 'input[name=code]:focus');
    await bo.keyboard.type('bbbbbb\n');
    await roomSays(bo, 'No room has that code');
    await fill(bo, { code: `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase() });
    await bo.keyboard.press('Enter');
    await giveName(bo, '<b>Bo</b>');
    await roomSays(ada, 'Here: Ada and <b>Bo</b>.');
    const faults = await faultsOf(ada, 'the lobby');
    await press(ada, 'Start');
    await roomSays(bo, 'Ada’s turn');
    await turn(ada, 'A1');

    await ada.reload();
    await eventually(async () => (await movesOf(ada)) === 'A1');
    faults.push(...(await faultsOf(ada, 'a table')));
    await ada.goBack();
    await sees(ada, 'Your online game is still going on');
    await press(ada, 'Return');
    await roomSays(ada, 'Your turn');
    assert.ok(!(await textOf(ada)).includes('still going on'));
    line.cut();
    await roomSays(bo, 'Reconnecting');
    await roomSays(ada, '<b>Bo</b> is away');
    line.mend();
    await roomSays(bo, 'Ada’s turn');

    const { page: second } = await openPortal(site, `#/join/${code}`, { address: server.url }, ada);
    await roomSays(second, 'Your turn');
    await ada.bringToFront();
    await press(ada, 'Play here');
    await roomSays(second, 'another tab');
    await second.close();

    await press(bo, 'Menu');
    await press(bo, 'Sign in');
    await fill(bo, { username: 'bo', password: PASSWORD }, 'dialog[open]');
    await bo.keyboard.press('Enter');
    await eventually(async () => !(await bo.$('parlour-sign-in')) && (await movesOf(bo)) === 'A1');
    assert.ok(await bo.evaluate(() => document.documentElement.scrollHeight <= innerHeight));

    Object.assign(line, { delayMs: 75, jitterMs: 40 });
    const chooser = memoryChooser();
    for (;;) {
      const { view, status } = await ada.$eval('memory-game', ({ view, status }) => ({
        view,
        status,
      }));
      if (status.over) break;
      const card = chooser(view);
      if (card) await turn(view.turn ? bo : ada, card);
      await eventually(async () => (await movesOf(ada)) === (await movesOf(bo)));
    }
    await Promise.all([ada, bo].map((page) => find(page, '.podium')));
    faults.push(...(await faultsOf(ada, 'the results')));
    await press(ada, 'Replay');
    await find(ada, '[part=replay]');
    await press(ada, 'Results');
    await press(ada, 'Rematch');
    await roomSays(bo, 'Ada wants a rematch');
    await press(bo, 'Rematch');
    await roomSays(bo, 'Your turn');
    await bo.$eval('memory-game', (game) => {
      const frame = game.shadowRoot.querySelector('.frame');
      const pressed = () => frame.querySelector('[data-sending] .cell:focus:not(.up)');
      new MutationObserver(() => (globalThis.shownAtOnce ||= !!pressed())).observe(frame, {
        attributes: true,
      });
    });
    await turn(bo, 'A1');
    assert.ok(await bo.evaluate('shownAtOnce'));

    // The maker leaves, and the computer takes her seat.
    await press(ada, 'Leave the room');
    await press(ada, 'Leave');
    await find(ada, 'parlour-play');
    await roomSays(bo, 'Computer plays for Ada');
    line.delayMs = line.jitterMs = 0;
    await goTo(bo, '#/scores?game=memory');
    await sees(bo, 'Your online tables');
    assert.deepEqual([faults, errors, boErrors], [[], [], []]);
  });

  it('shows a class’s race on a projector, and gives a pupil a refereed score', async () => {
    await newUser(server.url, admin, 'cy');
    const { page: teacher, errors } = await openPortal(site, `#/play/memory?${SMALL}`, {
      address: server.url,
      before: AXE,
    });
    await find(teacher, '.cell');
    await press(teacher, 'Play online');
    await giveName(teacher, 'Ms Roy');
    const code = await codeOf(teacher);
    await press(teacher, 'Only show the race, as on a projector', 'checkbox');
    const names = Array.from({ length: 24 }, (_, at) => `Pupil ${at + 1}`);
    const others = await Promise.all(
      names.map((name) => crowd.player(server.url, name).join(code)),
    );
    const { page: cy } = await openPortal(site, '', { address: server.url, ...PHONE });
    await signIn(cy, 'cy', PASSWORD);
    await goTo(cy, `#/join/${code}`);
    await press(teacher, 'Remove Pupil 24');
    assert.equal((await others[23].until(() => others[23].state.problem)).code, 'removed');
    await roomSays(cy, 'Waiting for Ms Roy');
    await press(teacher, 'Start');
    await roomSays(teacher, '0 of 24 finished');
    await Promise.all(others.slice(0, 12).map((other) => other.playOn(memoryChooser())));
    await roomSays(teacher, '12 of 24 finished');
    const faults = await faultsOf(teacher, 'the projector');
    await roomSays(cy, 'You are 13th of 24');
    await playMemory(cy, 'touch');
    await roomSays(teacher, '13 of 24 finished');
    await roomSays(cy, 'Waiting for 11 more');
    await press(teacher, 'End the race');
    await roomSays(cy, 'Refereed');
    await press(teacher, 'Replay cy’s game');
    await find(teacher, '[part=replay]');
    await goTo(cy, '#/scores?game=memory&board=solo-2x3');
    await sees(cy, 'cy refereed', '.leaders');
    assert.deepEqual([faults, errors], [[], []]);
  });

  it('keeps Blocks in step through delay, a short drop and a reload, and shows a rival’s field', async () => {
    const rival = await crowd.player(server.url, 'Di').make('blocks', { mode: 'sprint' });
    const { page, errors } = await openPortal(site, `#/join/${rival.client.code}?name=Ed`, {
      address: line.url,
    });
    await find(page, '.qr');
    await find(page, '.panel.start');
    Object.assign(line, { delayMs: 75, jitterMs: 40 });
    rival.send('start');
    const { round, now } = await rival.next('stream');
    rival.send({ type: 'moves', round, from: 0, moves: [[now, 'drop']], time: now });
    const inPlay = () =>
      eventually(() =>
        page
          .$eval(
            'blocks-game',
            (game) =>
              game.gameState.live?.online && game.shadowRoot.activeElement?.matches('.board'),
          )
          .catch(() => false),
      );
    const inStep = (count) =>
      eventually(async () => {
        const { board, pieces } = await page.$eval('blocks-game', ({ view }) => view);
        const rows = board.filter((row) => /\w/.test(row)).join();
        return pieces >= count && rows && rival.state.racers.get(2).field.join() === rows;
      });
    await inPlay();
    await playBlocks(page, { careful: true, most: 4 });
    await inStep(4);
    await find(page, '.strip .field path[d^=M]');
    line.cut();
    await page.keyboard.press('Space');
    line.mend();
    await inStep(5);
    line.delayMs = line.jitterMs = 0;
    const moves = await page.$eval('blocks-game', (game) => game.moves.join());
    await page.reload();
    await inPlay();
    assert.equal(await page.$eval('blocks-game', (game) => game.moves.join()), moves);
    await playBlocks(page);
    await rival.until(() => rival.state.racers.get(2).endedAt);
    rival.send('stop');
    await roomSays(page, 'Refereed');
    assert.deepEqual(errors, []);
  });

  it('takes the options that are picked but not yet started, and offers the computer after 20 seconds of quick match', async () => {
    const { page } = await openPortal(site, '#/play/memory', { address: server.url });
    await choose(page, 'Friend');
    await press(page, 'Play online');
    await giveName(page, 'Flo');
    await roomSays(page, 'Memory table');
    await press(page, 'Quick match with anyone');
    await roomSays(page, 'Looking for someone');
    await page.evaluate(
      '{ const now = performance.now.bind(performance); performance.now = () => now() + 20_000; }',
    );
    await press(page, 'Play the computer');
    await roomSays(page, 'Your turn');
    await find(page, '.score ::-p-text(Computer)');
  });

  it('is inside a site’s page, whose link and reload return to the room', async () => {
    await admin.api('PUT /sites/:site', {
      site: 'club',
      body: { origins: [new URL(site.origin.url).origin], refereedOnly: true },
    });
    const own = `server="${server.url}" site="club"`;
    const { page, errors } = await site.open(
      `<script src="${server.url}embed/parlour-host.js"></script>${site.script('memory-game')}
      <main style="max-width:640px"><parlour-host ${own}><memory-game rows="2" cols="3" reveal-time="200"></memory-game></parlour-host>
      <parlour-leaderboard ${own} game="memory"></parlour-leaderboard></main>`,
    );
    await (await find(page, '[aria-label^="A1,"]')).click();
    await press(page, 'Play online');
    await giveName(page, 'Gus');
    await codeOf(page);
    const { page: friend } = await site.newPage(PHONE);
    await friend.goto(
      `http://${await (await find(page, '.address')).evaluate(({ textContent }) => textContent.trim())}`,
    );
    await giveName(friend, 'Hal');
    await choose(page, 'Table of 2');
    await roomSays(friend, 'Memory table');
    await press(friend, 'Leave');
    await eventually(
      async () => !(await friend.$('parlour-room')) && !friend.url().includes('parlour-room'),
    );
    await choose(page, 'Race');
    await press(page, 'Start alone');
    await find(page, '.strip');
    await page.reload();
    await find(page, '.strip');
    await playMemory(page, 'mouse');
    await roomSays(page, 'Refereed');
    await find(page, 'th ::-p-text(refereed)');
    assert.equal(await page.$('parlour-post-score'), null);
    await press(page, 'Leave');
    await eventually(async () => (await movesOf(page)) === 'A1');
    assert.deepEqual(errors, []);
  });

  it('is not offered for a plugin of the first release, which plays on', async () => {
    await install(
      admin,
      JSON.parse(readFileSync('tools/e2e/fixtures/release-1/plugins.json', 'utf8'))['last-stick'],
    );
    const { page } = await openPortal(site, '#/play/last-stick', { address: server.url });
    await press(await frameOf(page), 'Take 3');
    assert.equal(await page.$('::-p-text(Play online)'), null);
  });
});
