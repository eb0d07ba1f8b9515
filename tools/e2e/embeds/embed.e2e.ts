// What every embed promises a stranger's page, shown on the built Memory.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { playMemory } from '../support/memory-player.js';
import { eventually, find, Site } from '../support/site.js';

const SCRIPT = 'dist/embed/memory-game.js';
const OWN_COPY = '<script src="/embed/memory-game.js"></script>';
const SMALL = '<memory-game rows="2" cols="2" reveal-time="200" motion="reduced"></memory-game>';
/** Without a graphics card, every pixel costs time. */
const WINDOW = { width: 400, height: 520 };

const site = new Site();
const visits = [];
let script;
before(async () => (script = (await site.start()).script('memory-game')));
after(() => site.stop());
afterEach(async () => {
  for (const { page, errors } of visits.splice(0)) {
    await page.browserContext().close();
    assert.deepEqual(errors, []);
  }
});

async function open(body, options) {
  visits.push(await site.open(body, { ...WINDOW, ...options }));
  return visits.at(-1).page;
}

const inGame = (page, read, ...values) => page.$eval('memory-game', read, ...values);

/** Where every part of the game lies, and how its text is set. */
const layoutOf = (page) =>
  inGame(page, async (game) => {
    await game.ready;
    const origin = game.shadowRoot.querySelector('.frame').getBoundingClientRect();
    return [...game.shadowRoot.querySelectorAll('.frame, .score, .tool, .cell, .notice')].map(
      (part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const { font, color, letterSpacing, textTransform } = getComputedStyle(part);
        return [x - origin.x, y - origin.y, width, height]
          .map(Math.round)
          .concat(font, color, letterSpacing, textTransform)
          .join();
      },
    );
  });

describe('an embed plays, laid out as anywhere else,', () => {
  let usual;
  before(async () => {
    const { page } = await site.open(script + SMALL, WINDOW);
    usual = await layoutOf(page);
    await page.close();
  });

  async function playsAsUsual(page, { workers, pictures = true }) {
    assert.deepEqual(await layoutOf(page), usual);
    await playMemory(page, 'mouse');
    assert.equal(page.workers().length > 0, workers);
    if (pictures)
      await eventually(() =>
        page.$$eval(
          '>>> .face img',
          (all) => all.filter((image) => image.naturalWidth).length === 4,
        ),
      );
  }

  it('from another origin that sends no CORS header', async () => {
    const page = await open(script + SMALL);
    await playsAsUsual(page, { workers: true });
    await find(page, '.coach');
  });

  it('from file://', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
    test.after(() => rmSync(folder, { recursive: true }));
    const page = await open('');
    writeFileSync(
      join(folder, 'index.html'),
      `<!doctype html><script src="${pathToFileURL(resolve(SCRIPT))}"></script>${SMALL}`,
    );
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await playsAsUsual(page, { workers: true });
    await find(page, '.coach');
  });

  it('as a module', async () => {
    await playsAsUsual(
      await open(`${SMALL}<script type="module" src="/embed/memory-game.js"></script>`),
      { workers: true },
    );
  });

  it('when another module imports it, and assets-base says where its files are', async () => {
    const tag = SMALL.replace('>', ` assets-base="${site.embeds.url}">`);
    await playsAsUsual(
      await open(`${tag}<script type="module">import '/embed/memory-game.js'</script>`),
      { workers: true },
    );
  });

  it('from its one script alone, with letters for pictures', async () => {
    const page = await open(`<script src="/alone/game.js"></script>${SMALL}`, {
      files: { '/alone/game.js': readFileSync(SCRIPT) },
    });
    await playsAsUsual(page, { workers: true, pictures: false });
    assert.match(
      await page.$$eval('>>> .face', (faces) =>
        faces.map((face) => face.textContent.trim()).join(''),
      ),
      /^[A-Z]{4}$/,
    );
  });

  const TRUSTED = "require-trusted-types-for 'script'";
  for (const [policy, workers] of [
    ["default-src 'self'", false],
    [TRUSTED, true],
    [`${TRUSTED}; trusted-types lit-html`, false],
  ]) {
    it(`under ${policy}, ${workers ? 'in a worker' : 'on the page’s thread'}`, async () => {
      await playsAsUsual(
        await open(OWN_COPY + SMALL, { headers: { 'content-security-policy': policy } }),
        { workers },
      );
    });
  }

  it('under a page’s hostile CSS', async () => {
    const css = `
      body, body * { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px !important;
        text-transform: uppercase !important; text-indent: 4em !important; white-space: pre !important;
        direction: rtl !important; text-align: right !important; word-break: break-all !important; }
      button, div, p, span, img, .cell, .frame { display: none !important; }
      :root { font-size: 3px; --cell: 1px; --gap: 90px; --ink: red; --surface: red; --ratio: 9; --cols: 1; }`;
    await playsAsUsual(await open(`<style>${css}</style>${script}${SMALL}`), { workers: true });
  });
});

describe('an embed', () => {
  it('is harmless when included twice, and warns of a differing version', async () => {
    const { version } = JSON.parse(readFileSync('dist/embed/memory-game.json', 'utf8'));
    const other = site.put('/other.js', readFileSync(SCRIPT, 'utf8').replaceAll(version, '99.0.0'));
    const listen = '<script>warnings = []; console.warn = (text) => warnings.push(text)</script>';
    const page = await open(
      `${listen}${script}${SMALL}${script}<script src="${other}"></script>${SMALL}`,
    );
    const [warning, ...more] = await page.evaluate('warnings');
    assert.ok(warning.includes(version) && warning.includes('99.0.0') && !more.length, warning);
    const answers = await page.$$eval('memory-game', (games) =>
      Promise.all(games.map((game) => game.play('A1'))),
    );
    assert.deepEqual(answers, [{ ok: true }, { ok: true }]);
  });

  it('does nothing where there is no document, as on a server', () => {
    const globals = {};
    runInNewContext(readFileSync(SCRIPT, 'utf8'), globals);
    assert.deepEqual(globals, {});
  });

  it('names each bad size and what is allowed', async () => {
    const bad = ['abc', '', '-2', '2.5', '999'];
    const tags = [...bad.map((rows) => `rows="${rows}"`), 'rows=5 cols=5'].map(
      (size) => `<memory-game ${size}></memory-game>`,
    );
    const page = await open(script + tags.join(''));
    await page.$$eval('memory-game', (games) => Promise.all(games.map((game) => game.ready)));
    const messages = await page.$$eval('>>> [role=alert]', (alerts) =>
      alerts.map((alert) => alert.textContent),
    );
    assert.match(messages.pop(), /^rows × cols must be an even number.* Try 4×5 or 5×4/);
    assert.deepEqual(
      messages,
      bad.map((rows) => `rows must be a whole number from 2 to 10, not "${rows}".`),
    );
  });

  it('turns a flag off for false, as attribute or property, before or after the tag is defined', async () => {
    const setUp = `<memory-game daily="false"></memory-game><memory-game daily></memory-game>
      <script>document.currentScript.previousElementSibling.daily = false</script>`;
    const page = await open(`${setUp}${script}${setUp}<memory-game daily></memory-game>`);
    const daily = await page.$$eval('memory-game', (games) =>
      Promise.all(games.map(async (game) => [game.daily, 'daily' in (await game.record())].join())),
    );
    assert.deepEqual(daily, [...Array(4).fill('false,false'), 'true,true']);
  });

  it('takes keys only while it has the focus, never scrolls the page, and lets Tab leave', async () => {
    const game = '<memory-game controls="none" style="width: 300px"></memory-game>';
    const page = await open(
      `${script}<input autofocus>${game}${game}<button>After</button><div style="height: 300vh"></div>`,
      { height: 1000 },
    );
    const turned = () =>
      page.$$eval('memory-game', (games) =>
        Promise.all(games.map((one) => one.ready.then(() => one.view.turned))),
      );
    const pressKeys = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await eventually(() => page.evaluate('document.activeElement.matches("input")'));
    await turned();
    await pressKeys('q Space Enter');
    assert.deepEqual(
      [await page.$eval('input', (field) => field.value), await turned()],
      ['q ', [[], []]],
    );
    await pressKeys('Tab Tab ArrowDown PageDown ArrowDown End Space');
    assert.deepEqual(await turned(), [[], [15]]);
    await pressKeys('Tab');
    assert.deepEqual(await page.evaluate('[document.activeElement.textContent, scrollY]'), [
      'After',
      0,
    ]);
  });

  it('follows its container from 900 px to 280 and back, without overflow', async () => {
    const page = await open(
      `${script}<div><memory-game rows="4" cols="6" opponent="friend" friend="${'Long'.repeat(20)}"></memory-game></div>`,
    );
    async function layoutAt(width) {
      await page.$eval('div', (box, pixels) => (box.style.width = `${pixels}px`), width);
      // The frame follows a change of size a little later.
      await find(page, width < 540 ? '.frame[data-compact]' : '.frame:not([data-compact])');
      const layout = await layoutOf(page);
      for (const part of layout) {
        const [x, , breadth] = part.split(',').map(Number);
        assert.ok(x >= 0 && x + breadth <= width, part);
      }
      return layout;
    }
    const wide = await layoutAt(900);
    await layoutAt(280);
    assert.deepEqual(await layoutAt(900), wide);
  });

  it('starts though the page’s workers are late, and goes on when one is ended mid-call', async () => {
    const slowWorkers = `<script>
      Worker = class extends Worker {
        constructor(url) {
          super(URL.createObjectURL(new Blob([\`for (const end = Date.now() + 300; Date.now() < end; ); importScripts('\${url}')\`])));
          globalThis.latest = this;
        }
      }</script>`;
    const page = await open(slowWorkers + script + SMALL);
    const moves = await inGame(page, async (game) => {
      await game.play('A1');
      const second = game.play('B1');
      globalThis.latest.terminate();
      await second;
      return (await game.record()).moves.map(([, card]) => card);
    });
    assert.deepEqual(moves, ['A1', 'B1']);
    await playMemory(page, 'mouse');
  });

  it('makes no sound before a gesture, sounds at the first, and does not wait for resume()', async () => {
    const page = await open(`<script>
      heard = { contexts: 0, tones: 0 };
      AudioContext = class extends AudioContext { counted = heard.contexts++; resume = () => new Promise(() => {}) };
      OscillatorNode = class extends OscillatorNode { counted = heard.tones++ };
      </script>${script}<memory-game rows="2" cols="2" reveal-time="200"></memory-game>`);
    await inGame(page, (game) => game.play('A1').then(() => game.undo()));
    assert.deepEqual(await page.evaluate('heard'), { contexts: 0, tones: 0 });
    await playMemory(page, 'mouse', 1);
    assert.ok(await page.evaluate('heard.tones'));
    await playMemory(page, 'mouse');
  });
});

describe('an embed, as a good guest,', () => {
  it('leaves no globals of its own, no storage and no nodes, and asks only for its own files', async () => {
    const page = await open(SMALL);
    const traces = () =>
      page.evaluate(async () => ({
        // Lit counts its own versions there, and gives classes a place for their metadata.
        globals: Object.getOwnPropertyNames(globalThis).filter(
          (name) => !/^(lit[A-Z]|reactiveElement)/.test(name),
        ),
        stored: [
          localStorage.length,
          sessionStorage.length,
          document.cookie,
          await indexedDB.databases(),
          await caches.keys(),
        ],
        nodes: document.querySelectorAll('*').length + document.adoptedStyleSheets.length,
        tag: document.querySelector('memory-game').outerHTML,
        address: location.href,
      }));
    const before = await traces();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await (
      await page.addScriptTag({ url: `${site.embeds.url}memory-game.js` })
    ).evaluate((tag) => tag.remove());
    await playMemory(page, 'mouse');
    await find(page, '.coach');
    assert.deepEqual(await traces(), before);
    const foreign = requests.filter(
      (url) => !url.startsWith(`${site.embeds.url}memory-game`) && !/^blob:|favicon/.test(url),
    );
    assert.deepEqual(foreign, []);
  });

  it('leaves the focus in the page when its game ends', async () => {
    const page = await open(`${script}<input>${SMALL}`);
    await playMemory(page, 'mouse');
    await page.focus('input');
    await inGame(page, async (game) => {
      const record = await game.record();
      await game.undo();
      await game.play(record.moves.at(-1)[1]);
    });
    await find(page, '.result');
    assert.equal(await page.evaluate('document.activeElement.localName'), 'input');
  });

  it('leaves nothing running once removed, and nothing that keeps it in memory', async () => {
    const watchTimers = `<script>
      timers = new Set();
      for (const [start, stop] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
        const [realStart, realStop] = [globalThis[start], globalThis[stop]];
        globalThis[start] = (run, ms) => {
          const id = realStart(() => (start === 'setInterval' || timers.delete(id), run()), ms);
          return timers.add(id), id;
        };
        globalThis[stop] = (id) => (timers.delete(id), realStop(id));
      }</script>`;
    const page = await open(
      `${watchTimers}${script}<memory-game seed="abc" opponent="computer" level="easy" reveal-time="200"></memory-game>`,
    );
    await page.evaluate(async () => {
      const game = document.querySelector('memory-game');
      await Promise.all([game.play('A1'), game.play('B1')]);
      // The computer is then between its two cards, with a worker and a timer of its own.
      await new Promise((resolve) => game.addEventListener('game-move', resolve, { once: true }));
      game.remove();
      globalThis.removed = new WeakRef(game);
    });
    await eventually(async () => !page.workers().length && !(await page.evaluate('timers.size')));
    const devtools = await page.createCDPSession();
    await eventually(async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      return page.evaluate('!removed.deref()');
    });
  });
});
