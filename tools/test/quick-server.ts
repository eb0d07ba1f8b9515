import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { QUICK_CLI_VARIABLE } from '../e2e/support/server-process.js';

const BUILT = 'dist/lib/node';

/** Packages that load files of their own, and those that only other commands use. */
const LEFT_OUT = [
  ...['libsql', '@node-rs/argon2', 'quickjs-emscripten'],
  ...['vite', 'lightningcss', 'terser', 'puppeteer-core'],
];

/**
 * Joins the built command with its packages, for this run's test servers. Tests start hundreds, and
 * over half of a start is the loading of small files.
 */
export async function useQuickServer(): Promise<void> {
  // The command takes the third folder above its own for its package.
  mkdirSync('node_modules/.cache', { recursive: true });
  const outDir = mkdtempSync(resolve('node_modules/.cache/parlour-server-'));
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  const entries = readdirSync(BUILT).filter((name) => /^(cli|.*-worker)\.js$/.test(name));
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    ssr: { noExternal: true, external: LEFT_OUT },
    build: {
      ssr: true,
      outDir,
      rolldownOptions: {
        input: entries.map((name) => join(BUILT, name)),
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  process.env[QUICK_CLI_VARIABLE] = join(outDir, 'cli.js');
}
