import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import {
  finishScript,
  minifyTemplates,
  programs,
  sharedLanguages,
} from '../../tools/vite/src/index.js';
import { withoutLazyModules } from './without-lazy-modules.js';

/** Each script's entry, with what it holds besides Lit and Comlink. The mode names the one to build. */
const SCRIPTS: Record<string, [entry: string, credit: string]> = {
  host: ['src/parlour-host.ts', '/*! With Dexie (Apache-2.0) and Valibot (MIT) */'],
  online: ['src/online/site-room.ts', '/*! With Colyseus (MIT) and uqr (MIT) */'],
  player: ['src/player/main.ts', '/*! With Valibot (MIT) */'],
  leaderboard: ['src/site/index.ts', ''],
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
    // One of the four builds writes the files that they share.
    sharedLanguages(mode === 'host' ? 'host' : undefined),
    minifyTemplates(),
    mode === 'host' && withoutLazyModules(),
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
      checks: { pluginTimings: false, emptyImportMeta: false },
      output: { format: 'iife', codeSplitting: false, entryFileNames: `parlour-${mode}.js` },
    },
  },
}));
