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
import { dirname, join, resolve } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createMatch, replay } from 'parlour/core';
import { parlourGame } from 'parlour/vite';
import { build } from 'vite';
import '../../cli/templates/cards/src/rules/rules.test.js';
import { AXE, faultsOf } from '../support/axe.js';
import { PARLOUR, succeed } from '../support/commands.js';
import { eventually, find, press, Site } from '../support/site.js';

const site = new Site({ shell: true });
const root = mkdtempSync(join(tmpdir(), 'parlour-authoring-'));
// Games here build against the checkout's sources and packages.
writeFileSync(
  join(root, 'tsconfig.json'),
  JSON.stringify({ extends: resolve('tsconfig.base.json') }),
);
symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
before(() => site.start());
afterEach(() => site.closePages());
after(() => site.stop().then(() => rmSync(root, { recursive: true })));

/** Copies a template, and writes these files over it. */
function gameFolder(template, files = {}) {
  const folder = mkdtempSync(join(root, template));
  cpSync(`tools/cli/templates/${template}`, folder, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Builds a game, and gives its script. */
async function built(folder) {
  await build({ root: folder, configFile: false, logLevel: 'error', plugins: [parlourGame()] });
  const read = (name) => readFileSync(join(folder, 'dist', name), 'utf8');
  return read(JSON.parse(read('manifest.json')).script);
}

const open = (script, markup, options) =>
  site.open(`<script src="/game.js"></script>${markup}`, {
    files: { '/game.js': script },
    ...options,
  });

describe('a game’s build', () => {
  let script;
  before(async () => {
    script = await built(
      gameFolder('four-in-a-row', {
        'src/view/game.ts': `
        import * as lit from 'lit';
        import { html } from 'lit';
        import * as core from 'parlour/core';
        import * as sdk from 'parlour/sdk';
        import * as game from '../rules/index.js';
        import { SIZE } from '../rules/index.js';
        export class FourInARow extends sdk.GameElement {
          whole = [core, game, SIZE];
          renderScores = () => lit.html\`<output>\${core.cellName(8, game.SIZE)}</output>\`;
          renderBoard = () => html\`<pre>a\n  \${'b'}\n  \${html\`<b>c</b>\n  d\`}</pre>\`;
          renderBelow = () => html\`<TEXTAREA>e\n  f</TEXTAREA>\`;
        }`,
      }),
    );
  });

  it('takes import * as, and leaves the white space of pre and textarea', async () => {
    const { page, errors } = await open(script, '<four-in-a-row-game></four-in-a-row-game>');
    const textOf = async (tag) => (await find(page, tag)).evaluate((part) => part.textContent);
    assert.deepEqual(
      [await textOf('output'), await textOf('pre'), await textOf('textarea'), errors],
      ['B2', 'a\n  b\n  c\n  d', 'e\n  f', []],
    );
  });

  it('leaves out the parts of the SDK and the search that the game does not use', () => {
    for (const part of ['pinch-zoom', 'data-piece', '--card-width', 'needs its seat'])
      assert.ok(!script.includes(part), part);
  });
});

describe('a game in another language', () => {
  it('has the frame’s words free, and its own once its file is filled in', async () => {
    const folder = gameFolder('four-in-a-row', { 'package.json': '{ "type": "module" }' });
    assert.match(await succeed(`${PARLOUR} translate pt_br`, folder), /pt-BR\.po: 0 of \d\d texts/);
    const path = join(folder, 'languages/pt-BR.po');
    const filled = readFileSync(path, 'utf8').replace(
      '"To play"\nmsgstr ""',
      '"To play"\nmsgstr "Joga"',
    );
    writeFileSync(path, filled);
    const script = await built(folder);
    const file = 'four-in-a-row-game/languages/pt-BR.js';
    site.put(`/${file}`, readFileSync(join(folder, 'dist', file)));
    const { page } = await open(script, '<four-in-a-row-game lang="pt-BR"></four-in-a-row-game>');
    await find(page, '[aria-label="Opções"]');
    assert.match(
      await (await find(page, '.score')).evaluate((pill) => pill.textContent),
      /^Joga Red/,
    );
  });
});

describe('the cards template', () => {
  it('is under 250 lines, styles and tests aside', () => {
    const files = ['game.config', 'vite.config', 'src/index', 'src/rules/index', 'src/view/game'];
    const text = files.map((name) => readFileSync(`tools/cli/templates/cards/${name}.ts`)).join('');
    assert.ok(text.split('\n').length < 250);
  });

  it('plays a deal between two people and a bot, and shows each only their own hand', async () => {
    const script = await built(gameFolder('cards'));
    const { page, errors } = await open(
      `${script};${AXE}`,
      '<main><h1>Cards</h1><cards-game players=3 people=2 deals=1 seed=a></cards-game></main>',
    );
    await page.$eval('cards-game', (game) => void (game.computerPace = () => 0));
    const hands = [new Set(), new Set()];
    for (let turn = 0; turn < 16; turn++) {
      const next = await find(page, ':is(.hand-over button, .stage:not([inert]) .near[data-turn])');
      if (await next.evaluate((part) => part.matches('button'))) {
        assert.equal(await page.$('>>> .hand .card'), null);
        await next.click();
        await find(page, '.hand .card');
      }
      const [seat, cards] = await page.$eval('cards-game', (game) => [
        game.gameState.live.seat,
        [...game.shadowRoot.querySelectorAll('.hand .card')].map((card) => card.ariaLabel),
      ]);
      for (const card of cards) hands[seat].add(card);
      if (turn === 1 || turn === 5) assert.deepEqual(await faultsOf(page, 'the table'), []);
      await (
        await find(page, turn < 2 ? '.bids button' : '.hand .card:not([aria-disabled])')
      ).click();
      await page.$eval('cards-game', (game) => game.ready);
    }
    await find(page, '.result');
    const all = new Set([...hands[0], ...hands[1]]);
    assert.deepEqual([hands[0].size, hands[1].size, all.size, errors], [7, 7, 14, []]);
  });
});

describe('the guide’s recipes', () => {
  const blocks = readFileSync('docs/writing-a-game.md', 'utf8').matchAll(
    /```ts\n\/\/ (\S+\.ts)\n(.*?)```/gs,
  );
  const files = Object.fromEntries([...blocks].map(([, path, code]) => [path, code]));

  /** The guide's files, with a tag `<name>-game` for the class of each of these recipes. */
  const guideWith = (recipes, rules = 'src/rules/index.ts') =>
    gameFolder('four-in-a-row', {
      ...files,
      'game.config.ts': files['game.config.ts'].replace('tag:', `rules: '${rules}', tag:`),
      'src/index.ts': `
        import { defineGame } from 'parlour/sdk';
        import build from 'virtual:parlour-game';
        ${recipes
          .map(
            (name) => `import * as ${name} from './recipes/${name}.js';
              defineGame({ ...build, tag: '${name}-game' }, Object.values(${name})[0]);`,
          )
          .join('')}`,
    });

  it('open a panel, give a hint and play a card', async () => {
    const script = await built(guideWith(['panel', 'hints', 'hand']));
    const { page, errors } = await open(
      script,
      '<panel-game></panel-game><hints-game sticks=5 seed=a></hints-game><hand-game></hand-game>',
    );
    await press(page, 'Tip');
    await find(page, '.tip ::-p-text(multiple of four)');
    await press(page, 'Thanks');
    await press(page, 'Hint');
    await find(page, '.notice::-p-text(Try taking 1.)');
    await (await find(page, '.card[aria-label="Take 2"]')).click();
    await eventually(() => page.$eval('hand-game', ({ moves }) => moves[0] === '2'));
    assert.deepEqual([await page.$('>>> .panel'), errors], [null, []]);
  });

  it('burn sticks by the clock, and replay an older record without it', async () => {
    const { rules } = await import(pathToFileURL(join(guideWith([]), 'src/recipes/clock.ts')));
    const left = [rules.previous, rules].map((version) => {
      const match = createMatch(version, { seed: 'a' });
      match.play('1');
      match.advance(10_000);
      return replay(rules, match.record()).view().left;
    });
    assert.ok(left[0] === 14 && [12, 13].includes(left[1]), String(left));
  });

  it('merge tiles by a finger and by keys, and the page scrolls only from outside the board', async () => {
    const script = await built(guideWith(['merge'], 'src/recipes/merge-rules.ts'));
    const { page, errors } = await open(
      script,
      '<merge-game seed=a></merge-game><div style="height: 3000px"></div>',
      { width: 375, height: 667, touch: true },
    );
    async function swipe(x, y, across, down) {
      await page.touchscreen.touchStart(x, y);
      for (const part of [0.3, 0.6, 1])
        await page.touchscreen.touchMove(x + across * part, y + down * part);
      await page.touchscreen.touchEnd();
    }
    const cell = await find(page, '.cell');
    await page.$eval('merge-game', (game) => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        game.slid ||= this.matches('.tile');
        return animate.apply(this, given);
      };
    });
    await swipe(180, 150, 0, 100);
    await swipe(180, 250, 0, -100);
    await cell.focus();
    for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    const seen = await page.$eval('merge-game', async (game) => {
      await game.ready;
      return [
        game.moves,
        game.view.score > 0,
        game.slid,
        game.shadowRoot.activeElement.dataset.cell,
        scrollY,
      ];
    });
    assert.deepEqual([seen, errors], [[['down', 'up', 'down', 'right'], true, true, '0', 0], []]);
    await swipe(180, 620, 0, -100);
    await eventually(() => page.evaluate(() => scrollY > 0));
  });
});
