import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { minifyTemplates, programs } from '../../tools/vite/src/index.js';
import { embeds } from './build/embeds.js';
import { licences } from './build/licences.js';
import { offline } from './build/offline.js';
import { policy } from './build/policy.js';

const workspace = resolve(import.meta.dirname, '../..');
const { version } = JSON.parse(readFileSync(`${workspace}/package.json`, 'utf8')) as {
  version: string;
};

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses, so that the site works from any folder of any host.
  base: './',
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  define: { BUILD: { version, date: new Date().toISOString().slice(0, 10) } },
  plugins: [
    programs(),
    minifyTemplates(),
    embeds(`${workspace}/dist/embed`),
    licences(workspace),
    policy(),
    offline(),
  ],
  build: {
    target: 'es2022',
    outDir: `${workspace}/dist/portal`,
    emptyOutDir: true,
    cssCodeSplit: false,
    // The first versions with light-dark(), which the tokens use and which must reach the browser as it is.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
    },
  },
});
