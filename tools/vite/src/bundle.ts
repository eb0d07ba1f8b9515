import { build, type Plugin, type Rolldown } from 'vite';
import { precomputed } from './precomputed.js';

export interface Bundle {
  /** A classic script that declares `var <name>`, holding the entry's exports. */
  code: string;
  /** The files that it was made from. */
  sources: string[];
}

const ENTRY = '\0parlour-entry';

/** Builds a module, given as its text, into one minified script that needs nothing else. */
export async function bundleScript(
  root: string,
  name: string,
  entry: string,
  plugins: Plugin[] = [],
): Promise<Bundle> {
  const sources: string[] = [];
  const result = (await build({
    root,
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { tsconfigPaths: true },
    plugins: [...plugins, precomputed(sources), entryModule(root, entry)],
    build: {
      write: false,
      target: 'es2022',
      assetsInlineLimit: Infinity,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        // A game need not export `bots`.
        checks: { pluginTimings: false, importIsUndefined: false },
        input: ENTRY,
        preserveEntrySignatures: 'strict',
        output: {
          format: 'iife',
          name,
          exports: 'named',
          esModule: false,
          generatedCode: { symbols: false },
          comments: false,
          // A classic script is read in its page's encoding, whichever that is.
          minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
        },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code, moduleIds }] = result.output;
  sources.push(...moduleIds.filter((id) => !id.startsWith('\0')));
  return { code: code.trim(), sources };
}

function entryModule(root: string, text: string): Plugin {
  return {
    name: 'parlour:entry',
    enforce: 'pre',
    resolveId(id, importer) {
      if (id === ENTRY) return id;
      // As if the entry lay among the sources, so that their path aliases apply to it.
      if (importer === ENTRY) return this.resolve(id, `${root}/src/index.ts`);
    },
    load: (id) => (id === ENTRY ? text : null),
  };
}
