import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { CREDITS } from '../../../apps/portal/src/screens/manual/credits.js';
import { REFERENCE, referencePage } from '../../docs/reference.js';
import { SDK_REFERENCE, sdkPage } from '../../docs/sdk.js';
import { WORDS, wordsPage } from '../../docs/words.js';
import { PARLOUR, succeed } from '../support/commands.js';
import { Site } from '../support/site.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const read = (path) => readFileSync(path, 'utf8');
const snippets = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(
    ([, code]) => code,
  );

describe('the manual', () => {
  const site = new Site({ shell: true });
  const folder = mkdtempSync(join(tmpdir(), 'parlour-docs-'));
  const scratch = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  before(() => site.start());
  after(() => site.stop().then(() => rmSync(folder, { recursive: true })));

  it('has the reference that the source gives, and every credit that About has', async () => {
    assert.equal(read(REFERENCE), await referencePage(), 'Run npm run docs.');
    assert.equal(read(SDK_REFERENCE), await sdkPage(), 'Run npm run docs.');
    assert.equal(read(WORDS), await wordsPage(), 'Run npm run docs.');
    for (const { from } of CREDITS) assert.ok(read('docs/credits.md').includes(from), from);
  });

  it('links only to files and headings that exist', () => {
    for (const page of PAGES) {
      for (const [, path, heading] of read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
        const target = path ? join(dirname(page), path) : page;
        assert.ok(existsSync(target), `${page}: ${path}`);
        const anchors = heading
          ? read(target)
              .match(/^#+ .*/gm)
              .map((line) =>
                line
                  .toLowerCase()
                  .replace(/^#+ |[^\w -]/g, '')
                  .replaceAll(' ', '-'),
              )
          : [''];
        assert.ok(anchors.includes(heading), `${page}: #${heading}`);
      }
    }
  });

  it('has HTML that starts its game', async () => {
    for (const code of PAGES.flatMap((page) => snippets(page, 'html'))) {
      const { page, errors } = await site.open(
        code
          .replace(/src="(?:embed\/)?([\w-]+\.js)"/g, `src="${site.embeds.url}$1"`)
          .replaceAll('https://games.example', site.origin.url),
      );
      const faults = await page.$$eval('body *', (all) =>
        Promise.all(
          all
            .filter(({ localName }) => localName.endsWith('-game'))
            .map(async (game) => (await game.ready, game.view ? '' : game.shadowRoot?.textContent)),
        ),
      );
      assert.deepEqual([new Set(faults), errors], [new Set(['']), []], code);
      await page.close();
    }
  });

  it('has JavaScript that runs, and JSON that Parlour reads', async () => {
    const programs = PAGES.flatMap((page) => snippets(page, 'js')).filter((code) =>
      code.startsWith('import'),
    );
    assert.ok(programs.length);
    for (const code of programs) await succeed(`node --import tsx ${scratch('snippet.mts', code)}`);
    assert.match(
      await succeed(
        `${PARLOUR} verify ${scratch('record.json', snippets('docs/formats.md', 'json')[0])}`,
      ),
      /2 legal moves/,
    );
    scratch('clicker.js', snippets('docs/plugins.md', 'js')[0]);
    assert.match(
      await succeed(
        `${PARLOUR} check ${scratch('manifest.json', snippets('docs/plugins.md', 'json')[0])}`,
      ),
      /keeps the contract/,
    );
  });
});
