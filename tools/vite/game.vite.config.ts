import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { parlourGame } from './src/index.js';

// For each game of this workspace: `vite build <its folder> --config <this file>`.
export default defineConfig({
  logLevel: 'warn',
  plugins: [parlourGame({ manifest: '[tag].json' })],
  build: { outDir: resolve(import.meta.dirname, '../../dist/embed'), emptyOutDir: false },
});
