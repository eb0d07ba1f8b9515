import { spawnSync } from 'node:child_process';
import { ensureChrome } from '../browser/ensure-chrome.js';
import { runBrowserTests } from './browser-tests.js';
import { runNodeTests } from './node-tests.js';
import { useQuickServer } from './quick-server.js';
import type { Tally } from './tally.js';

export async function runTests(inBrowser: string[], inNode: string[]): Promise<Tally> {
  ensureChrome();
  // Tests that need no server run on the sources.
  const needsBuild = inNode.length || inBrowser.some((file) => file.endsWith('.server.test.ts'));
  if (needsBuild && spawnSync('npm run build', { stdio: 'inherit', shell: true }).status !== 0)
    return { passed: 0, failed: 1 };
  if (needsBuild) await useQuickServer();
  const tallies = [];
  if (inBrowser.length) tallies.push(await runBrowserTests(inBrowser));
  if (inNode.length) tallies.push(await runNodeTests(inNode));
  return {
    passed: tallies.reduce((sum, tally) => sum + tally.passed, 0),
    failed: tallies.reduce((sum, tally) => sum + tally.failed, 0),
  };
}

export function endWith({ passed, failed }: Tally): never {
  console.log(`${passed} passed, ${failed} failed`);
  process.exit(failed || !passed ? 1 : 0);
}
