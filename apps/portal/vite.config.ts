import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type Rolldown } from 'vite';
import { minifyTemplates, programs, sharedLanguages } from '../../tools/vite/src/index.js';
import { builtInPictures } from './build/built-in-pictures.js';
import { embeds } from './build/embeds.js';
import { licences } from './build/licences.js';
import { offline } from './build/offline.js';
import { picturesZip } from './build/pictures-zip.js';
import { policy } from './build/policy.js';

const workspace = resolve(import.meta.dirname, '../..');
const { version } = JSON.parse(readFileSync(`${workspace}/package.json`, 'utf8')) as {
  version: string;
};

/** A chunk of the modules of this kind that two or more screens need. */
const sharedAmong = (name: string, test: RegExp): Rolldown.CodeSplittingGroup => ({
  name,
  test,
  minShareCount: 2,
});

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses, so that the site works from any folder of any host.
  base: './',
  logLevel: 'warn',
  // Dexie's default build is ES5, larger, and makes a global that another version of it refuses.
  resolve: {
    tsconfigPaths: true,
    alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }],
  },
  define: { BUILD: { version, date: new Date().toISOString().slice(0, 10) } },
  plugins: [
    programs(),
    sharedLanguages('portal'),
    minifyTemplates(),
    embeds(`${workspace}/dist/embed`),
    picturesZip(`${workspace}/dist/embed`),
    builtInPictures(workspace),
    licences(workspace),
    policy(),
    offline(),
  ],
  build: {
    target: 'es2022',
    outDir: `${workspace}/dist/portal`,
    emptyOutDir: true,
    // The first versions with light-dark(), which the tokens use and which must reach the browser as it is.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      // With these, jsPDF would turn HTML and SVG into PDF.
      external: ['html2canvas', 'dompurify', 'canvg'],
      checks: { pluginTimings: false },
      output: {
        codeSplitting: {
          // What screens share would be a hundred tiny files, each a request and a name in the first screen's script.
          groups: [
            { name: 'index', tags: ['$initial'] },
            // Only those who import a class list need its tables of words.
            sharedAmong('data', /libs.(core|protocol|store).(?!src.class-lists)|valibot/),
            sharedAmong(
              'parts',
              /src.(parts|state|shell|screens.play).|libs.(ui|sdk|host).|node_modules.(lucide|lit|comlink)/,
            ),
            sharedAmong('sets', /libs.(sets|sheets).|screens.(studio|share|report|sets)./),
          ],
        },
      },
    },
  },
});
