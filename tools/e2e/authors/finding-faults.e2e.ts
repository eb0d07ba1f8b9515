import assert from 'node:assert/strict';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { AXE, faultsOf } from '../support/axe.js';
import { PARLOUR, run, startServer } from '../support/commands.js';
import { sees } from '../support/portal.js';
import { eventually, find, press, Site } from '../support/site.js';

const RULES = 'src/rules/index.ts';
const VIEW = 'src/view/game.ts';
const PLAY = '    let cell = COLUMNS.indexOf(move);';
const DRAW = '    return this.#grid.render(';

// One game serves every test: four in a row, whose rules throw at a third disc in column G,
// whose view throws at a friend's disc in C1, and whose bots always play A.
describe('an author’s broken game', () => {
  const site = new Site({ shell: true });
  const folder = mkdtempSync(join(tmpdir(), 'parlour-faults-'));
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const edit = (path, from, to) => writeFileSync(join(folder, path), read(path).replace(from, to));
  const placeOf = (path, text) =>
    `${path}:${
      read(path)
        .split('\n')
        .findIndex((line) => line.includes(text)) + 1
    }:`;
  let server;

  before(async () => {
    cpSync('tools/cli/templates/four-in-a-row', folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
    const links = { parlour: '.', '.bin/parlour': 'dist/lib/node/cli.js' };
    for (const name of ['lit', 'vite', 'comlink']) links[name] = `node_modules/${name}`;
    for (const [name, target] of Object.entries(links))
      symlinkSync(resolve(target), join(folder, 'node_modules', name));
    edit(
      RULES,
      PLAY,
      `${PLAY}\n    if (move === 'G' && state.cells[34] !== null) throw new RangeError('Full');`,
    );
    edit(RULES, /treeSearch\(rules, .*\)/g, "() => ({ see() {}, choose: () => ['A'] })");
    edit(
      VIEW,
      DRAW,
      `    if (cells[37] === 0 && this.options.opponent === 'friend') throw new Error('No C');\n${DRAW}`,
    );
    const moves = ['D', 'E', 'D', 'G', 'G', 'G'].map((move) => [0, move]);
    const record = { format: 1, game: 'four-in-a-row', version: 1, seed: 'a', moves, time: 0 };
    writeFileSync(
      join(folder, 'game.json'),
      JSON.stringify({ ...record, options: { opponent: 'friend' } }),
    );
    [server] = await Promise.all([startServer(folder, 'dev', 'game.json'), site.start()]);
  });
  afterEach(() => site.closePages());
  after(async () => {
    server?.stop();
    await site.stop();
    rmSync(folder, { recursive: true });
  });

  it('gets from check the source line and the shortest record, which verify opens', async () => {
    const thrown = `The rules threw RangeError: Full\n  Thrown at ${placeOf(RULES, 'RangeError')}`;
    const checked = await run(`${PARLOUR} check dist`, folder);
    assert.ok(checked.output.includes(`✗ Random play: ${thrown}`), checked.output);
    assert.match(checked.output, /and 3 moves: "G" "G" "G"/);
    assert.doesNotMatch(checked.output, /Determinism|keeps the contract/);
    const verified = await run(`${PARLOUR} verify fault-random-play.json --plugin dist`, folder);
    assert.ok(verified.output.includes(thrown), verified.output);
    assert.match(verified.output, /At move 3, "G"/);
    assert.deepEqual([checked.status, verified.status], [1, 1]);
  });

  it('is played through its element, which finds a late throw, a wide board and a bad bot', async () => {
    const manifest = {
      ...JSON.parse(read('dist/manifest.json')),
      integrity: undefined,
      files: undefined,
    };
    site.put('/plugin/manifest.json', JSON.stringify(manifest));
    const files = { '/probe.js': readFileSync('dist/lib/probe/probe.js') };
    const withoutThrow = (path) =>
      read(`dist/${path}`).replace(/([`"'])G\1(?=&&|===)|(?<====)([`"'])G\2/, '"Z"');
    site.put(`/plugin/${manifest.rules}`, withoutThrow(manifest.rules));

    async function faultWith(check, patch) {
      const prototype = `customElements.get('${manifest.tag}').prototype`;
      site.put(
        `/plugin/${manifest.script}`,
        `${withoutThrow(manifest.script)};\n((game) => { ${patch} })(${prototype})`,
      );
      const { page } = await site.open('<script src="/probe.js"></script>', { files });
      return (await page.evaluate(`runCheck('${check}')`)).fault;
    }
    const late = await faultWith(
      'desk',
      'const draw = game.renderBoard; game.renderBoard = function (view) { return view.moves > 5 ? view.no.such : draw.call(this, view) }',
    );
    assert.match(late.message, /^TypeError.*such/);
    assert.match(late.stack, /four-in-a-row-game\.js:\d+/);
    assert.ok(late.record.moves.length >= 6);

    const wide = await faultWith(
      'phone',
      `game.renderBoard = () => Object.assign(document.createElement('p'), { className: 'row', style: 'width:500px;height:9px' })`,
    );
    assert.match(wide.message, /<p class="row"> reaches \d+ px past the edge of the table/);

    // Each disc of the player's goes where the bot's do, so that the column fills.
    const bad = await faultWith(
      'desk',
      `const { play } = game; game.play = function () { return play.call(this, 'A').then(({ ok }) => ok || play.call(this, 'B')) }`,
    );
    assert.match(bad.message, /The bot "easy" played "A", which is illegal/);
    assert.deepEqual([late.blames, wide.blames, bad.blames], [undefined, 'size', 'bot-move']);
  });

  it('opens in the inspector, with its throw, its moves and its views, and outlasts a save', async () => {
    const { page, errors } = await site.newPage();
    await page.evaluateOnNewDocument(AXE);
    const discs = (count) =>
      eventually(() =>
        page
          .frames()[2]
          ?.$eval('four-in-a-row-game', ({ view }) => view.moves)
          .then(
            (moves) => moves === count,
            () => false,
          ),
      );
    await page.goto(server.url);
    await sees(page, `Thrown at ${placeOf(RULES, 'RangeError')}`, '.alert');
    await sees(page, 'Move 5 of 5', '#moves');
    await discs(5);
    assert.deepEqual(await faultsOf(page, 'the inspector'), []);

    await press(page, 'Previous move');
    await press(page, 'Previous move');
    await discs(3);
    await press(page, 'Seat 1', 'radio');
    await sees(page, 'moves 3', '.tree');
    await press(page.frames()[2], 'B1, empty', 'gridcell');
    await sees(page, 'Move 4 of 4', '#moves');

    const reloaded = page.waitForNavigation({ timeout: 90_000 });
    edit(RULES, PLAY, `${PLAY}\n    if (move === 'B') return refuse('closed', { move });`);
    await reloaded;
    await sees(
      page,
      'The rules now refuse move 4, “B”: B is not a column with room in it.',
      '.alert',
    );
    await discs(3);
    assert.deepEqual(errors, []);
  });

  it('shows a throw in the portal at its source line, and loads with no failed request', async () => {
    const { page } = await site.newPage();
    const logged = [];
    page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
    await page.goto(new URL('/#/play/four-in-a-row?opponent=friend', server.url).href, {
      waitUntil: 'load',
    });
    const cell = await eventually(() =>
      page
        .frames()[2]
        ?.$('>>> [aria-label="C1, empty"]')
        .catch(() => null),
    );
    assert.equal(await page.evaluate(() => 'serviceWorker' in navigator), false);
    assert.deepEqual(logged, []);
    await cell.click();
    await find(page, `aside ::-p-text("${placeOf(VIEW, 'No C')}")`);
    assert.ok(server.output().includes(`✗ Error: No C\n  Thrown at ${placeOf(VIEW, 'No C')}`));
  });
});
