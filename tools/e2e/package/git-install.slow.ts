// `npm run test:git`. npm clones and builds the last commit, which takes too long for every test run.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { startServer, succeed } from '../support/commands.js';
import { APP_FILES, CHECK_IMPORTS, IMPORTS_PRINT } from '../fixtures/apps.js';

it('the package installs from a git URL, serves the portal, and has every import with its types', async (test) => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-git-'));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const name of ['package.json', 'imports.ts'])
    writeFileSync(join(folder, name), APP_FILES[name]);
  await succeed(
    `npm install --no-audit git+${pathToFileURL('.').href.replace(/\/$/, '')} typescript@6 @types/node@20`,
    folder,
  );
  assert.equal(await succeed(CHECK_IMPORTS, folder), IMPORTS_PRINT);
  const server = await startServer(folder, 'serve');
  test.after(server.stop);
  assert.match(await (await fetch(`${server.url}games.json`)).text(), /memory-game\.json/);
});
