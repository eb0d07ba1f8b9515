import { gzipSync } from 'node:zlib';
import type { Page } from 'puppeteer-core';
import type { Site } from '../e2e/support/site.js';

/** One row of the benchmarks' table. */
export interface Figure {
  what: string;
  target: string;
  measured: string;
  met: boolean;
}

/** The default export of each `*.bench.ts`. */
export type Benchmark = (site: Site) => AsyncIterable<Figure>;

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export const gzipSize = (content: string | Uint8Array): number =>
  gzipSync(content, { level: 9 }).length;

export function sizeFigure(what: string, bytes: number, kilobytes: number): Figure {
  return {
    what,
    target: `${kilobytes} kB or less`,
    measured: `${(bytes / 1000).toFixed(1)} kB`,
    met: bytes <= kilobytes * 1000,
  };
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[
    Math.min(Math.floor(values.length * share), values.length - 1)
  ];
}

/** The mean, and its standard error. */
export function meanOf(values: number[]): [mean: number, error: number] {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance =
    values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return [mean, Math.sqrt(variance / values.length)];
}

/** Units of work a second, after a warm-up. `round` does some work and says how much. */
export async function rateOf(round: () => number | Promise<number>, seconds = 2): Promise<number> {
  let rate = 0;
  for (const duration of [500, seconds * 1000]) {
    const start = performance.now();
    let done = 0;
    while (performance.now() - start < duration) done += await round();
    rate = (done / (performance.now() - start)) * 1000;
  }
  return rate;
}

/** The lengths of the page's tasks of over 50 ms while some work goes on. */
export async function longTasksDuring(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const lengths = await page.evaluateHandle(() => {
    const seen: number[] = [];
    new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' });
    return seen;
  });
  await work();
  return lengths.jsonValue();
}

export function longTaskFigure(what: string, lengths: number[]): Figure {
  const measured = lengths.length
    ? `${lengths.length}, the longest ${whole(Math.max(...lengths))} ms`
    : 'None';
  return { what, target: 'No task over 50 ms', measured, met: !lengths.length };
}
