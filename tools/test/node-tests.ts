import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Tally } from './tally.js';

/** Runs test files in Node: the end-to-end tests, which drive what was built. */
export function runNodeTests(files: string[]): Tally {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const report = join(folder, 'report.tap');
  const { status } = spawnSync(
    process.execPath,
    [
      ...['--import', 'tsx', '--test', '--test-concurrency=2', '--test-timeout=300000'],
      ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
      ...['--test-reporter=tap', `--test-reporter-destination=${report}`],
      ...files,
    ],
    { stdio: 'inherit' },
  );
  const tap = readFileSync(report, 'utf8');
  rmSync(folder, { recursive: true });
  const count = (name: string): number =>
    Number(new RegExp(`^# ${name} (\\d+)`, 'm').exec(tap)?.[1] ?? 0);
  return {
    passed: count('pass'),
    failed: Math.max(count('fail') + count('cancelled'), status === 0 ? 0 : 1),
  };
}
