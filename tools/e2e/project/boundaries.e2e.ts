import { ESLint } from 'eslint';
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { succeed } from '../support/commands.js';

describe('the lint rules', () => {
  const eslint = new ESLint();
  // Without a cached project graph, Nx's rule is skipped with only a warning.
  before(() => succeed('npx nx show projects'));

  for (const [file, code, rule] of [
    [
      'libs/games/memory/src/index.ts',
      "import 'parlour/lines/rules';",
      '@nx/enforce-module-boundaries',
    ],
    ['libs/games/memory/src/index.ts', "import '#store';", '@nx/enforce-module-boundaries'],
    ['apps/portal/src/main.ts', "import 'parlour/memory/rules';", '@nx/enforce-module-boundaries'],
    ['apps/server/src/app.ts', "import 'parlour/memory/rules';", '@nx/enforce-module-boundaries'],
    ['apps/server/src/app.ts', "import '#store';", '@nx/enforce-module-boundaries'],
    ['libs/protocol/src/index.ts', "import '#ui';", '@nx/enforce-module-boundaries'],
    ['libs/store/src/index.ts', "import 'parlour/sdk';", '@nx/enforce-module-boundaries'],
    [
      'libs/sdk/src/index.ts',
      "import '../../../tools/golden/add.js';",
      '@nx/enforce-module-boundaries',
    ],
    ['libs/core/src/limits.ts', "import './match.js';", 'parlour/no-import-circle'],
    [
      'libs/core/src/limits.ts',
      "export type { Rules } from './rules.js';",
      'parlour/no-import-circle',
    ],
    ['libs/games/memory/src/view/card.ts', 'window.table.quit();', 'no-restricted-properties'],
    ['libs/games/memory/src/view/card.ts', 'window.requestUpdate();', 'no-restricted-properties'],
    ['libs/games/memory/src/rules/rules.ts', 'document.close();', 'no-restricted-globals'],
    ['libs/games/memory/src/bot/index.ts', 'Math.random();', 'no-restricted-properties'],
  ]) {
    it(`refuse ${code} in ${file}`, async () => {
      const [{ messages }] = await eslint.lintText(code, { filePath: file });
      assert.deepEqual(
        messages.map(({ ruleId }) => ruleId),
        [rule],
      );
    });
  }
});
