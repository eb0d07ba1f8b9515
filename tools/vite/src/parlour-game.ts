import { rmSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { minify } from 'terser';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { joinEngine, SHARED_MODULES } from './engine-program.js';
import { readConfig } from './game.js';
import { gameModules } from './game-module.js';
import { manifestOf } from './manifest.js';
import { minifyTemplates } from './minify-templates.js';

export interface ParlourGameOptions {
  /** The manifest's file name; `[tag]` stands for the game's tag. By default, `manifest.json`. */
  manifest?: string;
}

const LICENCES =
  '/*! Parlour (MIT), with Lit (BSD-3-Clause, Google LLC), Comlink (Apache-2.0, Google LLC) and Lucide (ISC) */\n';

/** Makes a built script small. With no document, as under a server-side renderer, it then does nothing. */
export async function finishScript(code: string): Promise<string> {
  const small = await minify(`if(globalThis.document){${code}}`, {
    ecma: 2020,
    compress: { passes: 2 },
    format: { comments: false },
  });
  // Each minifier finds what the other leaves. A page in any encoding reads plain ASCII right.
  return (
    LICENCES +
    minifySync('script.js', small.code!, {
      compress: { target: 'es2022' },
      codegen: { asciiOnly: true },
    }).code
  );
}

/** Builds the game in Vite's root folder into one classic script, its files and its manifest. */
export function parlourGame({ manifest = 'manifest.json' }: ParlourGameOptions = {}): Plugin[] {
  const modules = gameModules('embed');
  let folder: string;
  const packer: Plugin = {
    name: 'parlour:game',
    async config({ root = '.' }) {
      folder = resolve(root);
      const { config } = await readConfig(folder);
      return {
        publicDir: false,
        resolve: { tsconfigPaths: true },
        build: {
          target: 'es2022',
          modulePreload: false,
          assetsInlineLimit: Infinity,
          reportCompressedSize: false,
          rolldownOptions: {
            input: resolve(folder, config.entry ?? 'src/index.ts'),
            external: SHARED_MODULES,
            checks: { pluginTimings: false },
            output: { codeSplitting: false, entryFileNames: `${config.tag}.js` },
          },
        },
      };
    },
    // What the element imports from the game's rules ships once too, inside the engine.
    resolveId: {
      order: 'pre',
      async handler(id, importer) {
        if (!importer || !id.startsWith('.')) return null;
        const { engineSources } = await modules.api!.read(folder);
        const found = await this.resolve(id, importer);
        const file = found && resolve(found.id);
        const shared =
          file?.startsWith(folder + sep) &&
          !file.includes('node_modules') &&
          engineSources.includes(file);
        return shared ? { id: found!.id, external: 'absolute' } : null;
      },
    },
    async generateBundle({ dir }, bundle) {
      const game = await modules.api!.read(folder);
      const { tag } = game.config;
      const script = bundle[`${tag}.js`] as Rolldown.OutputChunk;
      script.code = await finishScript(await joinEngine(script.code, game));
      // Games may share an output folder, so each clears only its own files.
      rmSync(resolve(dir!, tag), { recursive: true, force: true });
      for (const [fileName, source] of game.files)
        this.emitFile({ type: 'asset', fileName, source });
      this.emitFile({
        type: 'asset',
        fileName: manifest.replace('[tag]', tag),
        source: JSON.stringify(manifestOf(game, script.code), null, 2),
      });
    },
  };
  return [modules, minifyTemplates(), packer];
}
