import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { finishScript, programs } from '../../tools/vite/src/index.js';

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  plugins: [
    programs(),
    {
      name: 'finish',
      async generateBundle(_, { 'parlour-host.js': script }) {
        if (script.type === 'chunk')
          script.code = `/*! With Dexie (Apache-2.0) and Valibot (MIT) */${await finishScript(script.code)}`;
      },
    },
  ],
  build: {
    target: 'es2022',
    outDir: '../../dist/embed',
    emptyOutDir: false,
    rolldownOptions: {
      input: resolve(import.meta.dirname, 'src/parlour-host.ts'),
      checks: { pluginTimings: false },
      output: { format: 'iife', entryFileNames: 'parlour-host.js' },
    },
  },
});
