import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Site } from '../e2e/support/site.js';
import { longTasksDuring, whole, type Figure } from './figure.js';
import type { StoreBench } from './store-page.js';
import { storeScript } from './store-script.js';

declare const bench: StoreBench;

const SIZES = [100, 1000];
const JOBS = { backup: 'Backup', restore: 'Restore', import: 'CSV import, with hashing' } as const;
const QUERIES = { leaderboard: 'Leaderboard', list: 'Admin list by score' } as const;

interface Cost {
  ms: number;
  /** The heap's highest rise, in bytes. */
  heap: number;
  longestTask: number;
}

async function costOf(page: Page, job: keyof typeof JOBS, users: number): Promise<Cost> {
  const session = await page.createCDPSession();
  const heapNow = async (): Promise<number> =>
    (await session.send('Runtime.getHeapUsage')).usedSize;
  await session.send('HeapProfiler.collectGarbage');
  const [before, start] = [await heapNow(), performance.now()];
  let [peak, ms] = [before, 0];
  const tasks = await longTasksDuring(page, async () => {
    const work = page
      .evaluate((name, count) => bench.job(name, count), job, users)
      .finally(() => (ms = performance.now() - start));
    while (!ms) peak = Math.max(peak, await sleep(50).then(heapNow));
    await work;
  });
  return { ms, heap: peak - before, longestTask: Math.max(0, ...tasks) };
}

export default async function* (site: Site): AsyncIterable<Figure> {
  const code = await storeScript();
  const [{ record }] = JSON.parse(
    readFileSync('libs/games/memory/src/rules/golden/games.json', 'utf8'),
  );
  const times: Record<string, number[]> = { leaderboard: [], list: [] };
  const costs: Record<string, Cost[]> = { backup: [], restore: [], import: [] };
  for (const users of SIZES) {
    const { page } = await site.open('<script src="/store.js"></script>', {
      files: { '/store.js': code },
    });
    await page.evaluate((count, played) => bench.fill(count, played), users, record);
    for (const name of Object.keys(QUERIES) as (keyof typeof QUERIES)[])
      times[name].push(await page.evaluate((asked) => bench.query(asked), name));
    for (const name of Object.keys(JOBS) as (keyof typeof JOBS)[])
      costs[name].push(await costOf(page, name, users));
    await page.browserContext().close();
  }

  for (const [name, what] of Object.entries(QUERIES)) {
    const [small, large] = times[name];
    yield {
      what: `${what}, 100 and 1,000 users`,
      target: 'Within 2 times',
      measured: `${small.toFixed(1)} and ${large.toFixed(1)} ms`,
      met: large <= 2 * small,
    };
  }
  for (const [name, what] of Object.entries(JOBS)) {
    const [small, large] = costs[name];
    const both = (read: (cost: Cost) => number): string =>
      `${read(small).toFixed(1)} and ${read(large).toFixed(1)}`;
    yield {
      what: `${what}, 100 and 1,000 users`,
      target: 'Time and memory within 10 times; no task over 200 ms',
      measured: `${both(({ ms }) => ms / 1000)} s; ${both(({ heap }) => heap / 1e6)} MB; ${large.longestTask ? `longest task ${whole(large.longestTask)} ms` : 'no task over 50 ms'}`,
      met: large.ms <= 10 * small.ms && large.heap <= 10 * small.heap && large.longestTask <= 200,
    };
  }
}
