// `npm run bench` runs every benchmark; `npm run bench -- memory` only those with that in their name.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { ensureChrome } from '../browser/ensure-chrome.js';
import { Site } from '../e2e/support/site.js';
import type { Benchmark } from './figure.js';

// Peers run as they would be shipped.
process.env.NODE_ENV = 'production';

const filters = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter(
  (file) =>
    file.endsWith('.bench.ts') && (!filters.length || filters.some((part) => file.includes(part))),
);

ensureChrome();
const site = await new Site().start();
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, ${await site.browser.version()}\n`,
  );
  console.log('| What | Target | Measured | |\n|---|---|---|---|');
  for (const file of files) {
    const { default: benchmark } = (await import(`./${file}`)) as { default: Benchmark };
    for await (const { what, target, measured, met } of benchmark(site)) {
      console.log(`| ${what} | ${target} | ${measured} | ${met ? 'met' : '**missed**'} |`);
    }
  }
} finally {
  await site.stop();
}
