import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parlourGame } from 'parlour/vite';
import { build } from 'vite';
import { find, type Site } from '../e2e/support/site.js';
import { gzipSize } from './figure.js';

export interface Budget {
  what: string;
  kilobytes: number;
  /** The bytes by which it is known to pass its budget. Lower this as it shrinks. */
  excess?: number;
  /** In bytes, gzip. */
  measure(site: Site): number | Promise<number>;
}

async function templateSize(): Promise<number> {
  const outDir = mkdtempSync(join(tmpdir(), 'parlour-template-'));
  await build({
    root: 'tools/cli/templates/four-in-a-row',
    configFile: false,
    logLevel: 'error',
    plugins: [parlourGame()],
    build: { outDir },
  });
  const size = gzipSize(readFileSync(join(outDir, 'four-in-a-row-game.js')));
  rmSync(outDir, { recursive: true });
  return size;
}

/** All that loads until the sign-in dialog shows, font and covers aside. */
async function firstScreenSize(site: Site): Promise<number> {
  const { page } = await site.newPage();
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  // What the portal fetches a second later, for other screens, is not counted on a slow machine either.
  await page.evaluateOnNewDocument(
    '{ const real = setTimeout; setTimeout = (run, ms) => (ms >= 1000 ? 0 : real(run, ms)); }',
  );
  await page.goto(`${site.origin.url}portal/index.html`);
  await find(page, 'dialog[open]');
  await page.close();
  return [...paths]
    .filter((path) => path.startsWith('/portal/') && !/\.woff2$|\/cover\./.test(path))
    .reduce((sum, path) => sum + gzipSize(readFileSync(`dist${path}`)), 0);
}

const embed = (what: string, kilobytes: number, excess?: number): Budget => ({
  what,
  kilobytes,
  excess,
  measure: () => gzipSize(readFileSync(`dist/embed/${what}`)),
});

/**
 * Each game's script is over. A page that copied the script alone has options, replay, saving and
 * `table`, and must keep them, so those cannot move to files that load on need. Nor can English
 * plurals, or what finds and loads a language.
 */
export const BUDGETS: Budget[] = [
  embed('memory-game.js', 36, 16_200),
  embed('lines-game.js', 39, 9900),
  embed('blocks-game.js', 43, 10_800),
  embed('four-pics-game.js', 36, 13_700),
  { what: 'A new game’s script', kilobytes: 29, excess: 9750, measure: templateSize },
  embed('parlour-host.js', 50),
  { what: 'The portal’s first screen', kilobytes: 85, measure: firstScreenSize },
];
