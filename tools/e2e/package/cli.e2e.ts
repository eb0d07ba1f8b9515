import assert from 'node:assert/strict';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, describe, it } from 'node:test';
import { PARLOUR, run, succeed } from '../support/commands.js';
import { plainPlugin, pluginWithRules } from '../fixtures/plugins.js';

describe('the parlour command', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-cli-'));
  after(() => rmSync(folder, { recursive: true }));

  function write(name, files) {
    mkdirSync(join(folder, name), { recursive: true });
    for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, name, path), text);
    return name;
  }

  async function fails(words, ...messages) {
    const { status, output } = await run(`${PARLOUR} ${words}`, folder);
    assert.equal(status, 1, output);
    for (const message of messages) assert.match(output, message);
    assert.doesNotMatch(output, /^\s+at /m);
  }

  it('has help for each command, and says that --plugin runs the plugin’s code', async () => {
    for (const command of ['serve', 'export', 'new', 'dev', 'check']) {
      assert.match(
        await succeed(`${PARLOUR} ${command} --help`),
        new RegExp(`Usage: parlour ${command}`),
      );
    }
    assert.match(await succeed(`${PARLOUR} verify --help`), /runs its code/);
  });

  it('fails on bad input with a message and no stack trace', async () => {
    write('taken', { 'notes.txt': 'mine' });
    await fails('serve --port many', /0 to 65535/);
    await fails('export taken', /not empty/);
    await fails('new taken', /not empty/);
    await fails('new 42', /begin with a letter/);
    await fails('new chess --template chess', /four-in-a-row, quiz/);
    await fails('dev', /no game\.config\.ts/);
    await fails('verify nothing.json', /no file nothing\.json/);
    await fails('verify taken/notes.txt', /not complete JSON/);
    await fails('dance', /unknown command/);
    assert.deepEqual(readdirSync(join(folder, 'taken')), ['notes.txt']);
  });

  it('exports the site, and keeps the owner’s games.json when it exports again', async () => {
    await succeed(`${PARLOUR} export site`, folder);
    assert.ok(existsSync(join(folder, 'site/embed/memory-game.js')));
    write('site', { 'games.json': '{"games":[]}' });
    await succeed(`${PARLOUR} export site`, folder);
    assert.equal(readFileSync(join(folder, 'site/games.json'), 'utf8'), '{"games":[]}');
  });

  it('verifies a golden record of each game, and names the first illegal move', async () => {
    for (const game of readdirSync('libs/games')) {
      const [{ record, result }] = JSON.parse(
        readFileSync(`libs/games/${game}/src/rules/golden/games.json`, 'utf8'),
      );
      const illegal = { ...record, moves: [record.moves[0], [record.moves[0][0], 'nonsense']] };
      write(game, {
        'good.json': `\uFEFF${JSON.stringify(record)}\r\n`,
        'bad.json': JSON.stringify(illegal),
      });
      assert.ok(
        (await succeed(`${PARLOUR} verify ${game}/good.json`, folder)).includes(result.label),
      );
      await fails(`verify ${game}/bad.json`, /move 2, "nonsense", is illegal/);
    }
  });

  it('verifies a plugin’s record only with --plugin', async () => {
    const record = {
      format: 1,
      game: 'go',
      version: 1,
      options: {},
      seed: 'a',
      moves: [[5, 'go']],
      time: 5,
    };
    write('go', { ...pluginWithRules('go'), 'record.json': JSON.stringify(record) });
    await fails('verify go/record.json', /--plugin/);
    assert.match(await succeed(`${PARLOUR} verify go/record.json --plugin go`, folder), /3 points/);
  });

  it('checks a plugin, and says how to mend a broken manifest or content, or a wrong hash', async () => {
    await fails(
      `check ${write('untagged', plainPlugin('a', '', { tag: 'Plain' }))}`,
      /✗ Manifest: .*"tag" must be/,
      /To mend it: Correct/,
    );
    const content = { fields: { word: { label: 'Word', takes: ['text'], most: 0 } } };
    await fails(
      `check ${write('contentious', plainPlugin('a', '', { content }))}`,
      /✗ Manifest: "content.fields.word.most" must be a whole number from 1 to 12/,
    );
    await fails(
      `check ${write('rehashed', plainPlugin('a', '', { integrity: `sha256-${'A'.repeat(43)}=` }))}`,
      /✗ Files and size: game\.js does not match/,
    );
  });

  it('verifies each record of a results file, and says what other files are', async () => {
    const fixtures = resolve('libs/store/src/fixtures');
    const results = JSON.parse(readFileSync(`${fixtures}/results-1.json`, 'utf8'));
    assert.match(await succeed(`${PARLOUR} verify ${fixtures}/results-1.json`), /4 confirmed/);
    results.scores[0].score = 9000;
    results.scores[1].record = undefined;
    results.scores[2].record.moves[0][1] = 'nonsense';
    write('files', { ...plainPlugin('a'), 'results.json': JSON.stringify(results) });
    await fails(
      'verify files/results.json',
      /✗ Blocks, Marathon: 9,?000 points; its record gives 236 points\n– Four Pics.*not kept\n✗ Lines.*move 1, "nonsense", is illegal.*\n✓ Memory/,
      /1 confirmed, 2 wrong, 1 not checked/,
    );
    await fails(`verify ${fixtures}/backup-3.json`, /but a backup of a portal/);
    await fails('verify files/manifest.json', /but a plugin’s manifest/);
    await fails(`verify ${resolve('libs/sets/src/export/fixtures/set-1.zip')}`, /but a zip/);
  });

  it('names the seed, the move and the place in the script at which rules without a source throw', async () => {
    await fails(
      `check ${write('throwing', pluginWithRules('throwing', '', '3', 'state.no.such'))}`,
      /✗ Random play: The rules threw TypeError: .*such.*\n {2}Thrown at rules\.js:5:\d+\n.*state\.no\.such/,
      /With the seed "check 0" and 1 move: "go"/,
    );
  });

  it('fails a plugin that uses Math.random, leaves a timer running, takes any move and has a nameless button', async () => {
    const start = "setInterval(() => {}, 50); this.append(document.createElement('button'));";
    await fails(
      `check ${write('careless', pluginWithRules('careless', start, 'Math.random()', '{ over: true }'))}`,
      /✓ Loads in the sandbox/,
      /✗ Clean removal: .*setInterval.*\n.*disconnectedCallback/,
      /✗ Accessibility: .*button-name/,
      /✗ Determinism: The rules use Math\.random.*\n.*env\.random/,
      /✗ Replay/,
      /✗ Refusals: The nonsense/,
    );
  });
});
