// `npm test` runs every test; `npm test -- memory` only the files with that in their path.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChrome } from '../browser/ensure-chrome.js';
import { runBrowserTests } from './browser-tests.js';
import { runNodeTests } from './node-tests.js';

const filters = process.argv.slice(2);

function filesIn(folders: string[], ending: string): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file).replaceAll('\\', '/'),
      ),
    )
    .filter(
      (file) =>
        file.endsWith(ending) && (!filters.length || filters.some((part) => file.includes(part))),
    );
}

ensureChrome();
const inBrowser = filesIn(['libs', 'apps'], '.test.ts');
const inNode = filesIn(['tools'], '.e2e.ts');
const tallies = [];
if (inBrowser.length) tallies.push(await runBrowserTests(inBrowser));
if (inNode.length) {
  const built = spawnSync('npm run build', { stdio: 'inherit', shell: true }).status === 0;
  tallies.push(built ? runNodeTests(inNode) : { passed: 0, failed: 1 });
}

const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed || !passed ? 1 : 0);
