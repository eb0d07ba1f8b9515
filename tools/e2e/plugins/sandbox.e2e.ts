import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { after, afterEach, before, describe, it } from 'node:test';
import { listen } from '../../server/serve.js';
import { plainPlugin, pluginWithRules } from '../fixtures/plugins.js';
import { goTo, openPortal, rowsOf, sees, signOut, signUp, textOf } from '../support/portal.js';
import { eventually, find, frameOf, Site } from '../support/site.js';

/** A test plugin's start: it asks for the host, gets hold of the port behind it, and can report what it found. */
const PRELUDE = `
  let host, port;
  this.dispatchEvent(Object.assign(new Event('context-request', { bubbles: true, composed: true }), { context: 'parlour/host@1', callback: (given) => (host = given) }));
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (...given) { port = this; return post.apply(this, given); };
  await host.open('', '');
  const outcome = (attempt) => (async () => attempt())().then(() => 'reached', (error) => error.message || 'refused');
  const report = (found) => this.append(Object.assign(document.createElement('pre'), { textContent: JSON.stringify(found) }));
`;

describe('a sandboxed plugin', () => {
  const site = new Site();
  const requests = [];
  let ownServer;
  before(async () => {
    ownServer = await listen((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
    });
    await site.start();
  });
  afterEach(() => site.closePages());
  after(() => Promise.all([site.stop(), ownServer.close()]));

  async function portalWith(...plugins) {
    const games = plugins.map((files, index) => {
      for (const [name, text] of Object.entries(files)) site.put(`/${index}/${name}`, text);
      return { manifest: `/${index}/manifest.json` };
    });
    site.put('/portal/games.json', JSON.stringify({ games }));
    return (await openPortal(site, '#/help')).page;
  }

  async function reportOf(page, id) {
    await goTo(page, `#/play/${id}`);
    const frame = await frameOf(page);
    await find(frame, 'pre');
    return JSON.parse(await textOf(frame, 'pre'));
  }

  it('reaches neither the database, the portal’s page, nor any server', async () => {
    const url = ownServer.url;
    const page = await portalWith(
      plainPlugin(
        'nosy',
        `${PRELUDE}
        const loads = (tag, field, path, more) => new Promise((onload, onerror) => this.append(Object.assign(document.createElement(tag), { onload, onerror, ...more, [field]: '${url}' + path })));
        const inWorker = (code) => new Promise((resolve, reject) => (new Worker(URL.createObjectURL(new Blob([code + '.then(() => postMessage(1), () => postMessage(0))']))).onmessage = ({ data }) => (data ? resolve() : reject({}))));
        navigator.sendBeacon('${url}beacon');
        report(await Promise.all([
          () => indexedDB.open('parlour'), () => localStorage.length, () => caches.keys(), () => document.cookie,
          () => parent.document.title, () => (top.location.href = '${url}top'), () => open('${url}popup').closed,
          () => fetch('${url}fetch'), () => inWorker('fetch("${url}worker")'), () => import('${url}module'),
          () => loads('img', 'src', 'image'), () => loads('script', 'src', 'script'), () => loads('link', 'href', 'sheet', { rel: 'stylesheet' }),
          () => host.readFile('../portal/games.json'),
        ].map(outcome)));`,
      ),
      plainPlugin('homing', `setTimeout(() => (location.href = '${site.origin.url}home'), 100)`),
      plainPlugin('runaway', `setTimeout(() => (location.href = '${url}self'), 100)`),
    );
    const found = await reportOf(page, 'nosy');
    assert.deepEqual([found.length, found.filter((outcome) => outcome === 'reached')], [14, []]);
    site.answer('/home', (request, response) => (requests.push(request.url), response.end()));
    for (const id of ['runaway', 'homing']) {
      await goTo(page, '#/help');
      await goTo(page, `#/play/${id}`);
      await sees(page, 'tried to leave its sandbox');
    }
    // The portal itself can reach that server, so its silence until now is the sandbox's doing.
    await page.evaluate((address) => fetch(`${address}control`).then(() => {}), url);
    assert.deepEqual(requests, ['/control']);
  });

  it('gets its own data for its own player, whichever game it names', async () => {
    const start = (id) =>
      `${PRELUDE} const seen = await host.open('first', ''); await host.keep('first', { progress: '${id}' }); report([seen.player, seen.progress]);`;
    const page = await portalWith(
      plainPlugin('first', start('first')),
      plainPlugin('second', start('second')),
    );
    await signUp(page, { username: 'Ada', phone: '0123' });
    const reports = [];
    for (const id of ['first', 'second', 'first']) reports.push(await reportOf(page, id));
    await signOut(page);
    await signUp(page, { username: 'Bo' });
    reports.push(await reportOf(page, 'first'));
    assert.deepEqual(reports, [
      ['Ada', null],
      ['Ada', null],
      ['Ada', 'first'],
      ['Bo', null],
    ]);
  });

  it('has malformed and oversized messages refused, and is stopped for a flood', async () => {
    const page = await portalWith(
      plainPlugin(
        'rude',
        `${PRELUDE}
        const raw = (message) => new Promise((resolve, reject) => {
          port.addEventListener('message', ({ data }) => data.id === message.id && (data.name === 'throw' ? reject(data.value.value) : resolve()));
          port.postMessage(message);
        });
        port.postMessage(null);
        report(await Promise.all([
          () => raw({ id: 'a', type: 'SET', path: ['__proto__', 'polluted'], value: { type: 'RAW', value: 1 } }),
          () => raw({ id: 'b', type: 'APPLY', path: ['open', 'constructor'], argumentList: [] }),
          () => host.save('', '', { id: 'x', record: 'nonsense' }),
          () => host.keep('', { progress: 'x'.repeat(200000) }),
          () => host.keep('', { progress: 'x'.repeat(6000000) }),
          () => host.saveFile('x', 'not a blob'),
        ].map(outcome)));`,
      ),
      plainPlugin(
        'flood',
        `${PRELUDE} for (let count = 0; count < 5000; count++) host.readFile('game.js').catch(() => {});`,
      ),
    );
    const found = await reportOf(page, 'rude');
    for (const [index, cause] of [
      /not a call/,
      /not a call/,
      /cannot be read/,
      /over 100 kB/,
      /over 5 MB/,
      /download was refused/,
    ].entries()) {
      assert.match(found[index], cause);
    }
    assert.deepEqual(
      [
        await page.evaluate('({}).polluted'),
        await rowsOf(page, 'saved'),
        await rowsOf(page, 'settings'),
      ],
      [undefined, [], []],
    );
    await goTo(page, '#/play/flood');
    await sees(page, 'flooded the portal');
    assert.equal(await page.$('iframe'), null);
  });

  it('stores no score that its record does not give, even if it has replaced the rules beside it', async () => {
    const page = await portalWith(
      pluginWithRules(
        'boastful',
        `${PRELUDE}
        window.parlourGame = { rules: {} };
        const record = { format: 1, game: 'boastful', version: 1, options: {}, seed: 'a', moves: [[0, 'go']], time: 0 };
        const finish = (id, score, moves) => outcome(() => host.finish('', '', { id, record: { ...record, moves }, result: { board: 'all', label: 'All', order: 'high', unit: 'points', score, rankable: true } }));
        const bare = await outcome(() => host.ended({ score: 900 }));
        report([bare, await finish('a', 900, record.moves), await finish('b', 3, [[0, 'win']]), await finish('c', 3, record.moves)]);`,
      ),
    );
    const found = await reportOf(page, 'boastful');
    for (const [index, cause] of [
      /could not be checked/,
      /gives 3, not 900/,
      /illegal/,
      /reached/,
    ].entries())
      assert.match(found[index], cause);
    assert.deepEqual(
      (await rowsOf(page, 'scores')).map(({ score, checked }) => [score, checked]),
      [[3, true]],
    );
  });

  it('follows the theme and its game’s size, and passes the focus out', async () => {
    const page = await portalWith(
      plainPlugin('tall', "this.style.cssText = 'display: block; height: 321px'"),
    );
    await goTo(page, '#/play/tall');
    const frame = await frameOf(page);
    await eventually(() => page.$eval('iframe', (found) => found.offsetHeight === 321));
    assert.equal(await frame.$eval('acme-tall', (game) => game.getAttribute('theme')), 'auto');
    await (await find(frame, 'button')).focus();
    await page.keyboard.down('Shift');
    await page.keyboard.press('Tab');
    await eventually(() => page.evaluate(() => document.activeElement.innerText === 'Full screen'));
  });

  it('gets its forms’ submit events, and they send nothing', async () => {
    const page = await portalWith(
      plainPlugin(
        'quiz',
        `this.onclick = null;
        this.innerHTML = '<form action="${ownServer.url}form"><input name="answer"></form><dialog open><form method="dialog"><button>Close</button></form></dialog><pre></pre>';
        this.querySelector('form').onsubmit = ({ target }) => this.querySelector('pre').append(target.answer.value + ';');`,
      ),
    );
    await goTo(page, '#/play/quiz');
    const frame = await frameOf(page);
    await (await find(frame, 'dialog button')).click();
    await find(frame, 'dialog:not([open])');
    await (await find(frame, 'input')).type('a\nb\n');
    await sees(frame, 'a;ab;');
    await frame.$eval('pre', (pre) => {
      const root = pre.parentNode
        .appendChild(document.createElement('div'))
        .attachShadow({ mode: 'open' });
      root.innerHTML = '<form><button></button></form>';
      root.querySelector('button').click();
      document.querySelector('form').submit();
    });
    await sleep(1000);
    assert.deepEqual(
      [await textOf(frame, 'pre'), requests.filter((url) => url.includes('form'))],
      ['a;ab;', []],
    );
  });

  it('opens in a tab that began with a copy of its tab’s session, as a duplicate does', async () => {
    const page = await portalWith(plainPlugin('calm'));
    await goTo(page, '#/play/calm');
    await frameOf(page);
    await sleep(4000);
    const opened = new Promise((resolve) => page.once('popup', resolve));
    await page.evaluate('void open(location.href)');
    const copy = await opened;
    await find(copy, 'parlour-stage :is(iframe, [role=alert])');
    assert.equal(await textOf(copy, 'parlour-stage [role=alert]'), '');
    await find(await frameOf(copy), 'button');
  });

  it('that stopped answering is not opened again unasked', async () => {
    const page = await portalWith(
      plainPlugin('silent', 'MessagePort.prototype.postMessage = () => {}'),
    );
    await goTo(page, '#/play/silent');
    await find(page, 'iframe');
    // The portal counts the beats that a frame misses, and two are enough to be remembered.
    await sleep(3500);
    await page.reload();
    await sees(page, 'It stopped answering the last time');
    assert.equal(await page.$('iframe'), null);
  });
});
