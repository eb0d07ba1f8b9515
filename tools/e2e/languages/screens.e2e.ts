import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { adminOf, newUser, PASSWORD, postScore } from '../support/api.js';
import { choose, fill, goTo, signIn } from '../support/portal.js';
import { pseudo, servePseudo, STAND_IN } from '../support/pseudo-language.js';
import { Crowd, memoryChooser, QUICK_ROOMS } from '../support/room-player.js';
import { setGame, setOfPairs } from '../support/sets.js';
import { eventually, find, press, Site } from '../support/site.js';
import { ADMIN_PASSWORD, TestServer } from '../support/test-server.js';
import { textFaults } from '../support/text-faults.js';

/** Parlour's name, this test's own users and columns, and the words of sample addresses. */
const NAMES = [
  'Parlour',
  'admin',
  'roy',
  'ada',
  'bo',
  'club',
  'en',
  'es',
  'my',
  'blog',
  'https',
  'example',
  'org',
];

describe('in a pseudo-language that is 40% longer, at 360 px', () => {
  const [server, site, crowd] = [
    new TestServer(QUICK_ROOMS),
    new Site({ shell: true }),
    new Crowd(),
  ];
  const set = setOfPairs(
    'Звірі',
    ['пес perro', 'кіт gato', 'кінь caballo'].map((pair) => pair.replace(/\w+/, 'ñú$&ñ')),
  );
  const visited = new Set();
  let faults, classId, scoreId, admin;

  before(async () => {
    await Promise.all([server.start(), site.start()]);
    admin = await adminOf(server.url);
    const [teacher, pupil] = await Promise.all([
      newUser(server.url, admin, 'roy', 'teacher'),
      newUser(server.url, admin, 'ada'),
    ]);
    const made = await teacher.api('POST /classes', { body: { name: '4Б' } });
    classId = made.id;
    await pupil.api('POST /me/classes', { body: { classCode: made.code } });
    await teacher.api('POST /sets', { body: set });
    const [first, second] = set.items.map(({ cells }) => cells);
    await postScore(pupil, setGame(set, { [first.en.text]: second.es.text }));
    await teacher.api('PUT /classes/:classId/assignments', {
      classId,
      body: { setId: set.id, game: 'memory', due: '2040-01-31' },
    });
    scoreId = (await postScore(pupil)).id;
    await admin.api('PUT /sites/:site', {
      site: 'club',
      body: { origins: [new URL(site.origin.url).origin] },
    });
  });
  afterEach(() => (crowd.close(), site.closePages()));
  after(() => Promise.all([server.stop(), site.stop()]));

  /** A phone, and ways to take it to a screen or press a button, each of which examines what then shows. */
  async function phoneAt(address) {
    faults = new Map();
    const { page } = await site.newPage({ width: 360, height: 640, touch: true });
    await servePseudo(page);
    await page.evaluateOnNewDocument(
      `delete Navigator.prototype.serviceWorker; Object.defineProperty(navigator, 'languages', { value: ['${STAND_IN}'] });`,
    );
    await page.goto(address);
    async function examine(awaited) {
      await find(page, awaited);
      const hash = await page.evaluate(() => location.hash);
      visited.add(/^#\/(admin\/)?[\w-]*/.exec(hash)?.[0].slice(2) ?? '');
      for (const fault of await textFaults(page, NAMES))
        if (!faults.has(fault)) faults.set(fault, `${hash} ${awaited}`);
    }
    return {
      page,
      examine,
      visit: (hash, awaited = 'main :is(h1, .heading)') =>
        goTo(page, hash).then(() => examine(awaited)),
      tap: (name, awaited, role?) => press(page, pseudo(name), role).then(() => examine(awaited)),
      escape: () => page.keyboard.press('Escape'),
    };
  }
  const assertNoFaults = () =>
    assert.deepEqual(
      [...faults].map((fault) => fault.join(' @ ')),
      [],
    );

  it('a guest finds no English and nothing cut off, in the static portal and its games', async () => {
    const { page, examine, visit, tap, escape } = await phoneAt(`${site.origin.url}portal/`);
    await examine('dialog[open]');
    await fill(page, { username: 'admin', password: 'wrong' });
    await tap('Sign in', '.problem');
    for (const hash of [
      '#/sign-up',
      '#/recover',
      '#/help',
      '#/about',
      '#/replay',
      '#/embed',
      '#/scores',
    ])
      await visit(hash);
    await visit('#/settings', '.fields');
    await visit('#/nothing', '.empty');
    await visit('#/admin/users', '.empty');
    const starts = {
      memory: '.panel.options',
      lines: '.panel.options, .cell',
      blocks: '.panel.start',
      'four-pics?puzzle-language=en': '.stage button',
    };
    for (const [game, start] of Object.entries(starts)) {
      await visit(`#/play/${game}`, `:is(${start})`);
      const element = await find(page, `${game.split('?')[0]}-game`);
      await element.evaluate((game) => game.resume());
      await examine('.stage:not([inert])');
      await tap('Game menu', '.game-menu');
      await tap('How to play', '.panel.help');
      await element.evaluate((game) => game.panels.showOptions());
      await examine('.panel.options');
      await element.evaluate(async (game) => {
        await game.resume();
        const moves = {
          'lines-game': () => ['finish'],
          'blocks-game': () => ['drop'],
          'four-pics-game': (turn) => [`guess:${'QWXZJ'[turn].repeat(game.view.length)}`],
        };
        const cards = () => game.view.cards.map((_, card) => 'ABCD'[card % 4] + ((card >> 2) + 1));
        if (!moves[game.localName]) return game.play(cards()[0]).then(() => game.quitGame());
        for (let turn = 0; !game.status.over; turn++)
          for (const move of moves[game.localName](turn)) await game.play(move);
      });
      await examine('.panel:is(.result, .goodbye)');
    }
    await tap('Menu', ':popover-open');
    await escape();
    await signIn(page, 'admin');
    await examine('.shelf');
    for (const hash of ['#/profile', '#/admin/backup', '#/admin/games']) await visit(hash);
    assertNoFaults();
  });

  it('nor does a teacher, from the class list to the report', async () => {
    const { page, examine, visit, tap, escape } = await phoneAt(server.url);
    await find(page, 'dialog[open]');
    await signIn(page, 'roy', PASSWORD);
    await visit('#/classes', 'main li, main td');
    await visit(`#/class/${classId}`, 'main td');
    await choose(page, pseudo('Import CSV or XLSX'), { 'ü.csv': 'Ім’я,Прізвище\nОля,Коваль' });
    await examine('dialog[open] li');
    await escape();
    await visit('#/studio', 'main .card');
    await visit(`#/studio/${set.id}`, '[data-row="1"]');
    await visit(`#/share/${set.id}`, '.qr');
    await visit(`#/report/${set.id}`, '.hardest');
    await visit(`#/set/${set.id}/memory`, '.cell');
    await visit('#/scores?game=memory&board=solo-2x3', '.leaders td');
    await visit(`#/replay/score/${scoreId}`, '.replay');
    await visit('#/profile');
    await tap('Delete my account', 'dialog[open]');
    assertNoFaults();
  });

  it('nor does an admin, or a pupil at a table online', async () => {
    const { page, examine, visit, tap, escape } = await phoneAt(server.url);
    await find(page, 'dialog[open]');
    await visit('#/set-up/spent', '.empty');
    await signIn(page, 'admin', ADMIN_PASSWORD);
    await visit('#/admin/sites', 'main .card');
    await visit('#/admin/backup');
    await visit('#/admin/users', 'main td');
    await tap('Add user', 'dialog[open]');
    await fill(page, { username: 'ada', password: PASSWORD }, 'dialog[open]');
    await page.keyboard.press('Enter');
    await examine('dialog .problem');
    await escape();
    await tap('Menu', ':popover-open');
    await press(page, pseudo('Sign out'));
    await find(page, 'dialog[open] [name=username]');
    await signIn(page, 'ada', PASSWORD);
    await examine('.to-do');
    await visit('#/join', 'input[name=code]');
    const rival = await crowd
      .player(server.url, 'Бо')
      .make('memory', { rows: 2, cols: 2, opponent: 'friend' });
    await visit(`#/join/${rival.client.code}`, '.qr');
    rival.send('start');
    await examine('parlour-stage:not([hidden]) >>> .cell');
    await eventually(() => rival.match);
    void rival.playOn(memoryChooser());
    await eventually(() =>
      page.$eval('memory-game', (game) => {
        const card = [0, 1, 2, 3]
          .filter((each) => !game.view.cards[each])
          .sort(() => Math.random() - 0.5)[0];
        return game.status.over || void game.play('AB'[card % 2] + ((card >> 1) + 1));
      }),
    );
    await examine('.results');
    assertNoFaults();
  });

  it('nor does a visitor to a site with a top ten and online play', async () => {
    const own = `server="${server.url}" site="club"`;
    const scripts = ['parlour-host', 'memory-game'].map(
      (name) => `<script src="${server.url}embed/${name}.js"></script>`,
    );
    const address = site.put(
      '/site.html',
      `<!doctype html><html lang="${STAND_IN}-UA"><meta name="viewport" content="width=device-width">${scripts.join('')}
      <parlour-host ${own}><memory-game rows=2 cols=2 face-up></memory-game></parlour-host>
      <parlour-leaderboard ${own} game="memory"></parlour-leaderboard>`,
    );
    const { page, examine, tap } = await phoneAt(address);
    await examine('.cell');
    await page.$eval('memory-game', async (game) => {
      const { cards } = game.view;
      for (const card of [0, 1, 2, 3].sort((a, b) => cards[a].localeCompare(cards[b])))
        await game.play('AB'[card % 2] + ((card >> 1) + 1));
    });
    await examine('parlour-post-score >>> input');
    await (await find(page, 'parlour-post-score >>> input')).type('Оля\n');
    await examine('parlour-leaderboard >>> td');
    await tap('Game menu', '.game-menu');
    await tap('Play online', 'parlour-room >>> input');
    await page.keyboard.type('Оля\n');
    await examine('.qr');
    assertNoFaults();
  });

  it('each kind of fault would have been found', async () => {
    const { page } = await site.open(
      `<p title="Hello">ĥéļļó</p><button style="width: 30px; white-space: nowrap">ţóóóóó ļóñĝ</button>
       <p style="width: 30px; overflow: hidden">çúúúúúúúţ</p><p style="margin-left: 350px">áŵááááý</p>`,
      { width: 360 },
    );
    await page.evaluate(() => (document.title = ''));
    assert.deepEqual(
      (await textFaults(page, [])).map((fault) => fault.split(/ by |:/)[0]),
      ['English', 'Cut off', 'Cut off', 'Off the screen', 'It scrolls sideways'],
    );
  });

  it('and those were all the screens that there are', () => {
    const source = readFileSync('apps/portal/src/shell/screens.ts', 'utf8');
    const screens = [...source.matchAll(/^ {2}'?([\w/-]*)'?: \{/gm)].map(([, path]) => path);
    assert.ok(screens.length > 20);
    assert.deepEqual(
      screens.filter((path) => !visited.has(path)),
      [],
    );
  });
});
