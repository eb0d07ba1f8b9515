import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Tally } from './tally.js';

/** Runs test files in Node: the end-to-end tests, which drive what was built. */
export async function runNodeTests(files: string[]): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const report = join(folder, 'report.tap');
  const runner = spawn(
    process.execPath,
    [
      // The limit holds for a whole file too, and the package's takes five minutes on a slow machine.
      ...['--import', 'tsx', '--test', '--test-concurrency=2', '--test-timeout=900000'],
      ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
      ...['--test-reporter=tap', `--test-reporter-destination=${report}`],
      ...files,
    ],
    { stdio: 'inherit' },
  );
  const [status] = await once(runner, 'close');
  const tap = readFileSync(report, 'utf8');
  rmSync(folder, { recursive: true });
  const count = (name: string): number =>
    Number(new RegExp(`^# ${name} (\\d+)`, 'm').exec(tap)?.[1] ?? 0);
  return {
    passed: count('pass'),
    failed: Math.max(count('fail') + count('cancelled'), status === 0 ? 0 : 1),
  };
}
