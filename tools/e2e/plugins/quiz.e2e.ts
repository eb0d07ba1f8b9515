import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, describe, it } from 'node:test';
import { parlourGame, readGame } from 'parlour/vite';
import { build } from 'vite';
import { madeUpSet } from '../../cli/check/made-up-set.js';
import { checkSet } from '../../cli/check/set-checks.js';
import config from '../../cli/templates/quiz/game.config.js';
import { rules } from '../../cli/templates/quiz/src/rules/index.js';
import '../../cli/templates/quiz/src/rules/rules.test.js';
import { choose, goTo, openPortal, rowsOf, sees, signIn } from '../support/portal.js';
import { setOf, storeSets } from '../support/shared-set.js';
import { eventually, find, frameOf, press, Site } from '../support/site.js';

const TEMPLATES = resolve('tools/cli/templates');

describe('the quiz template', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-quiz-'));
  after(() => rmSync(folder, { recursive: true }));

  it('shows a set’s pictures in the sandbox, and its report is its record’s, whatever its element says', async (test) => {
    await build({
      root: `${TEMPLATES}/quiz`,
      configFile: false,
      logLevel: 'error',
      plugins: [parlourGame()],
      build: { outDir: folder },
    });
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    const script = read('quiz-game.js').replace('right:0,wrong:1', 'right:0,wrong:0');
    assert.notEqual(script, read('quiz-game.js'));

    const site = await new Site({ shell: true }).start();
    test.after(() => site.stop());
    const { page, errors } = await openPortal(site);
    await signIn(page, 'admin');
    await goTo(page, '#/admin/games');
    await choose(page, 'Choose files', {
      'manifest.json': JSON.stringify({
        ...JSON.parse(read('manifest.json')),
        integrity: undefined,
      }),
      'quiz-game.js': script,
      'rules.js': read('quiz-game/rules.js'),
    });
    await press(page, 'Install');
    await sees(page, 'Quiz installed');
    await storeSets(page, [
      setOf(
        'pets',
        [
          ['dog', 'perro'],
          ['cat', 'gato'],
        ],
        'picture',
      ),
    ]);

    await goTo(page, '#/set/pets/quiz');
    const frame = await frameOf(page);
    for (const onward of ['Next', 'Finish']) {
      await find(frame, '.choice:enabled');
      assert.equal(
        await (await find(frame, '.question img')).evaluate((image) => image.naturalWidth),
        192,
      );
      await (await find(frame, '.choice ::-p-text(perro)')).click();
      await press(frame, onward);
    }
    const { report, checked } = await eventually(async () => (await rowsOf(page, 'scores'))[0]);
    assert.deepEqual(
      report.items.sort((one, other) => one.item.localeCompare(other.item)),
      [
        { item: 'i0', name: 'dog – perro', right: 1, wrong: 0 },
        { item: 'i1', name: 'cat – gato', right: 0, wrong: 1, confusedWith: ['perro'] },
      ],
    );
    const inPortal = await page.evaluate(() => !!customElements.get('quiz-game'));
    assert.deepEqual([checked, inPortal, errors], [true, false, []]);
  });

  it('passes the check of a made-up set, which names the faults of a report', () => {
    const check = (changes) => () => checkSet({ ...rules, ...changes }, madeUpSet(config.content));
    const reporting = (entry) =>
      check({ report: () => [{ item: 'item0', right: 1, wrong: 0, ...entry }] });
    assert.equal(check({})(), '7 of 7 items were reported');
    assert.throws(reporting({ item: 0 }), /entry for 0 is of no item/);
    assert.throws(reporting({ right: true }), /whole numbers/);
    assert.throws(reporting({ confusedWith: ['x'] }), /more in "confusedWith" than wrong tries/);
    assert.throws(check({ report: () => [] }), /lists no item/);
    assert.throws(
      check({ conflict: ({ set }) => set.items.length < 2 && 'Too few.' }),
      /practice set of one item: Too few/,
    );
  });

  it('is not built with a broken content, and nor is a game that takes no set', async () => {
    const { fields } = config.content;
    for (const [template, content, fault] of [
      [
        'quiz',
        { fields: { word: { label: 'Word', takes: ['video'] } } },
        /"content.fields.word.takes.0" must be text, picture or sound/,
      ],
      ['quiz', { fields, options: ['speed'] }, /names "speed", which is no option/],
      ['four-in-a-row', { fields }, /game.config.ts: "content" needs "set: setOption"/],
    ]) {
      const changed = { ...config, content, rules: `${TEMPLATES}/${template}/src/rules/index.ts` };
      writeFileSync(join(folder, 'game.config.ts'), `export default ${JSON.stringify(changed)}`);
      await assert.rejects(readGame(folder), fault);
    }
  });
});
