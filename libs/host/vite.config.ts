import { resolve } from 'node:path';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import {
  finishScript,
  minifyTemplates,
  programs,
  sharedLanguages,
} from '../../tools/vite/src/index.js';

/** Each script's entry, with what it holds besides Lit and Comlink. The mode names the one to build. */
const SCRIPTS: Record<string, [entry: string, credit: string]> = {
  host: ['src/parlour-host.ts', '/*! With Dexie (Apache-2.0) and Valibot (MIT) */'],
  online: ['src/online/site-room.ts', '/*! With Colyseus (MIT) and uqr (MIT) */'],
  player: ['src/player/main.ts', '/*! With Valibot (MIT) */'],
  leaderboard: ['src/site/index.ts', ''],
};

/**
 * What other projects load on need is for the portal. Once it is inlined, each module that it shares
 * is wrapped to run late, and much of those can no longer be shaken out.
 */
const withoutLazyParts: Plugin = {
  name: 'without-lazy-parts',
  enforce: 'pre',
  resolveDynamicImport: (id, importer) =>
    importer?.startsWith(normalizePath(import.meta.dirname)) ? null : { id, external: true },
  renderChunk(code) {
    const [used] = /\bimport\(["'`].*/.exec(code) ?? [];
    if (used) this.error(`This script needs a part that was left out: ${used}`);
  },
};

export default defineConfig(({ mode }) => ({
  root: import.meta.dirname,
  logLevel: 'warn',
  // Dexie's default build is ES5, larger, and makes a global that another version of it refuses.
  resolve: {
    tsconfigPaths: true,
    alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }],
  },
  plugins: [
    programs(),
    withoutLazyParts,
    // One of the four builds writes the files that they share.
    sharedLanguages(mode === 'host' ? 'host' : undefined),
    minifyTemplates(),
    {
      name: 'finish',
      async generateBundle(_, { [`parlour-${mode}.js`]: script }) {
        if (script.type === 'chunk')
          script.code = SCRIPTS[mode][1] + (await finishScript(script.code));
      },
    },
  ],
  build: {
    target: 'es2022',
    outDir: '../../dist/embed',
    emptyOutDir: false,
    rolldownOptions: {
      input: resolve(import.meta.dirname, SCRIPTS[mode][0]),
      treeshake: { manualPureFunctions: ['phrase'] },
      checks: { pluginTimings: false, emptyImportMeta: false },
      output: { format: 'iife', codeSplitting: false, entryFileNames: `parlour-${mode}.js` },
    },
  },
}));
