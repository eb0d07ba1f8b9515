import type { Plugin } from 'vite';

/**
 * For a single script that runs no `import()`, though its libraries have some. The bundler would
 * otherwise wrap every module that those could load, even once it has dropped the calls, and a
 * wrapped module is not shrunk as well.
 */
export function withoutLazyModules(): Plugin {
  return {
    name: 'parlour:without-lazy-modules',
    enforce: 'pre',
    resolveId: (id, _, { kind }) => (kind === 'dynamic-import' ? { id, external: true } : null),
    renderChunk(code) {
      const [call] = /\bimport\(["'`].*?\)/.exec(code) ?? [];
      if (call) this.error(`This script is built without lazy modules, and has ${call}.`);
    },
  };
}
