import { resolve } from 'node:path';
import MagicString from 'magic-string';
import { parseSync, type Plugin } from 'vite';
import { bundleScript, type Bundle } from './bundle.js';
import { withoutUnusedSearch } from './unused-search.js';

/** Both an element and its engine use these. An embed ships them once, inside the engine. */
export const SHARED_MODULES = ['comlink', 'parlour/core'];

/** The name by which an embed's element refers to its engine. */
export const ENGINE = 'parlourEngine';

/** What an engine is made from. */
export interface EngineSource {
  folder: string;
  /** The module that exports `rules` and any `bots`. */
  engineFile: string;
  /** A module that is left out, since the element hands its content over. */
  contentFile?: string;
}

const withoutContent = (file?: string): Plugin => ({
  name: 'parlour:without-content',
  enforce: 'pre',
  load: (id) => (resolve(id) === file ? 'export default undefined;' : null),
});

/**
 * The text of the function that a game's workers run. With no endpoint it serves nothing, and
 * returns the rules' options and whatever `exports` adds.
 */
export async function bundleEngine(
  { folder, engineFile, contentFile }: EngineSource,
  exports = '',
  plugins: Plugin[] = [],
): Promise<Bundle> {
  const { code, sources } = await bundleScript(
    folder,
    'engine',
    `import { serveEngine } from 'parlour/sdk';
     import * as game from ${JSON.stringify(engineFile)};
     export const serve = (endpoint) => serveEngine(endpoint, game.rules, game.bots);
     export const options = game.rules.options;
     ${exports}`,
    [withoutContent(contentFile), ...plugins],
  );
  return {
    code: `function(endpoint){${code};if(endpoint)engine.serve(endpoint);return engine}`,
    sources,
  };
}

/** Joins an element's module to its engine, which supplies its imports of the shared modules. */
export async function joinEngine(
  element: string,
  source: EngineSource & { engineSources: string[] },
): Promise<string> {
  const body = new MagicString(element);
  const exports: string[] = [];
  const bindings: string[] = [];
  for (const { start, end, moduleRequest, entries } of parseSync('element.js', element).module
    .staticImports) {
    body.remove(start, end);
    for (const { importName, localName } of entries) {
      const key = `_${bindings.length}`;
      const whole = importName.kind === 'NamespaceObject';
      const exported = whole ? `* as ${key}` : `{ ${importName.name ?? 'default'} as ${key} }`;
      exports.push(`export ${exported} from ${JSON.stringify(moduleRequest.value)};`);
      bindings.push(`${key}: ${localName.value}`);
    }
  }
  const engine = await bundleEngine(
    source,
    exports.join('\n'),
    withoutUnusedSearch(element, source.engineSources),
  );
  return `(() => { 'use strict'; const ${ENGINE} = ${engine.code}; const { ${bindings.join()} } = ${ENGINE}(); ${body} })()`;
}
