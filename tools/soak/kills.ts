import { spawnSync } from 'node:child_process';

const KILLS = 50;

/** The tests of a server's crashes, for longer than CI has time for. */
export async function* soakKills(): AsyncGenerator<[report: string, faults: string[]]> {
  for (const [script, where] of [
    ['test', 'on SQLite'],
    ['test:cluster', 'in a cluster'],
  ]) {
    const { status, stdout } = spawnSync(`npm run -s ${script} -- kills.e2e`, {
      shell: true,
      encoding: 'utf8',
      env: { ...process.env, KILLS: String(KILLS) },
    });
    const report = `${KILLS} kills under scores and ${KILLS} under rooms, ${where}`;
    yield [report, status === 0 ? [] : [stdout.slice(-2000)]];
  }
}
