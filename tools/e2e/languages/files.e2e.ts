import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { gzipSize } from '../../bench/figure.js';
import { readOwnTexts } from '../../languages/texts.js';
import { translationFault } from '../../vite/src/languages/check-translation.js';
import { readTranslated } from '../../vite/src/languages/compile.js';
import { findTexts } from '../../vite/src/languages/find-texts.js';
import { keyOf, languagesIn, poPath, readPo, updatePo } from '../../vite/src/languages/po-file.js';
import { OWN_LANGUAGES } from '../../vite/src/own-languages.js';

const SHIPPED = ['ar', 'de', 'es', 'fr', 'hi', 'ja', 'pt', 'tr', 'uk', 'zh-Hans'];

describe('every language', () => {
  it('has every text of the source, with the same gaps and its own plurals', async () => {
    const textsFor = await readOwnTexts();
    const tags = languagesIn(OWN_LANGUAGES);
    assert.deepEqual(
      SHIPPED.filter((tag) => !tags.includes(tag)),
      [],
    );
    for (const tag of tags) {
      const found = new Map(readPo(poPath(OWN_LANGUAGES, tag)).map((each) => [keyOf(each), each]));
      const faults = textsFor(tag).flatMap((text) => {
        const entry = found.get(keyOf(text));
        // The files that have a text decide which built files get it.
        if (!entry || entry.files.join() !== text.files.join())
          return `${text.text}: run npm run translate`;
        const fault =
          entry.translation && !entry.fuzzy
            ? translationFault(entry, tag)
            : 'it has no translation';
        return fault ? `${text.text}: ${fault}` : [];
      });
      assert.deepEqual(faults.slice(0, 20), [], tag);
    }
  });

  it('is under 4 kB gzip for each game', () => {
    const files = readdirSync('dist/embed', { recursive: true }).filter((path) =>
      /-game.languages.*\.js$/.test(path),
    );
    assert.ok(files.length >= SHIPPED.length * 4);
    for (const path of files) {
      const size = gzipSize(readFileSync(join('dist/embed', path)));
      assert.ok(size < 4000, `${path} is ${size} bytes.`);
    }
  });
});

describe('a language’s file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-po-'));
  const path = join(folder, 'uk.po');
  const textOf = (text) => ({ scope: 'game', text, files: ['src/a.ts'] });
  after(() => rmSync(folder, { recursive: true }));

  it('lists the texts of calls and of tables', () => {
    writeFileSync(
      join(folder, 'a.ts'),
      `const words = { one: 'One ' + 'two' } as const, other = { no: 'No' };
       class A { static words = { three: \`Three\` }; m() { this.language.t(x ? 'Four' : 'Five@@count'); t(variable); } }
       refusalsFrom({ six: 'Six' }); phrase('Seven {x}', { x: 'No' }); ({ label: 'Eight', unit: 'turns', order }); ({ unit: 'mm' });`,
    );
    assert.deepEqual(
      findTexts(folder, folder, 'game').map(({ text }) => text),
      [
        'One two',
        'Three',
        'Four',
        'Five@@count',
        'Six',
        'Seven {x}',
        'Eight',
        '{score, plural, one {# turn} other {# turns}}',
      ],
    );
  });

  it('keeps its translations as Windows saves it, also one whose text goes and comes back', () => {
    const texts = ['Say "hi"\nnow', 'Record@@sound', 'Record'].map(textOf);
    updatePo(path, 'uk', texts);
    const answers = ['Скажи', 'Запис', 'Записати'];
    const filled = readFileSync(path, 'utf8').replace(
      /(?<!msgid ""\n)msgstr ""/g,
      () => `msgstr "${answers.shift()}"`,
    );
    writeFileSync(path, `\uFEFF${filled.replaceAll('\n', '\r\n')}`);
    updatePo(path, 'uk', texts.slice(2));
    assert.equal(readPo(path).length, 1);
    updatePo(path, 'uk', texts);
    assert.deepEqual(
      Object.fromEntries(
        readTranslated(path, 'uk').map(({ text, translation }) => [text, translation]),
      ),
      { 'Say "hi"\nnow': 'Скажи', 'Record@@sound': 'Записати', Record: 'Запис' },
    );
  });

  it('is refused with the cause where a translation would not work', () => {
    const text = '{name} has {count, plural, one {# card} other {# cards}}';
    const causes = {
      '{name}: {count, number}': undefined,
      '{count, number}': /lacks \{name\}/,
      "l'{name} d'{count}": /write ’/,
      '{ name } {count}': /space too many/,
      "l''ami {name} {count}": /two apostrophes/,
      '{name} {count} {more}': /has \{more\}/,
      '{name} {count, plural, one {#} other {#}}': /lacks the case "(few|many)"/,
      '{name} {count, plural, one {#': /braces/,
      '{name} {count, number, percent}': /plain number/,
    };
    for (const [translation, cause] of Object.entries(causes)) {
      const fault = translationFault({ ...textOf(text), translation }, 'uk');
      assert.ok(cause ? cause.test(fault) : !fault, `${translation}: ${fault}`);
    }
    writeFileSync(path, 'msgctxt "game"\nmsgid "Hi {name}"\nmsgstr "Привіт"\n');
    assert.throws(() => readTranslated(path, 'uk'), /uk\.po.*"Hi \{name\}".*lacks \{name\}/);
  });
});
