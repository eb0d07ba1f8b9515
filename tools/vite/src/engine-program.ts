import MagicString from 'magic-string';
import { parseSync } from 'vite';
import { bundleScript, type Bundle } from './bundle.js';

/** Both an element and its engine use these. An embed ships them once, inside the engine. */
export const SHARED_MODULES = ['comlink', 'parlour/core'];

/** The name by which an embed's element refers to its engine. */
export const ENGINE = 'parlourEngine';

/**
 * The text of the function that a game's workers run. With no endpoint it serves nothing, and
 * returns the rules' options and whatever `exports` adds.
 */
export async function bundleEngine(
  folder: string,
  rulesFile: string,
  exports = '',
): Promise<Bundle> {
  const { code, sources } = await bundleScript(
    folder,
    'engine',
    `import { serveEngine } from 'parlour/sdk';
     import * as game from ${JSON.stringify(rulesFile)};
     export const serve = (endpoint) => serveEngine(endpoint, game.rules, game.bots);
     export const options = game.rules.options;
     ${exports}`,
  );
  return {
    code: `function(endpoint){${code};if(endpoint)engine.serve(endpoint);return engine}`,
    sources,
  };
}

/** Joins an element's module to its engine, which supplies its imports of the shared modules. */
export async function joinEngine(
  element: string,
  folder: string,
  rulesFile: string,
): Promise<string> {
  const body = new MagicString(element);
  const exports: string[] = [];
  const bindings: string[] = [];
  for (const { start, end, moduleRequest, entries } of parseSync('element.js', element).module
    .staticImports) {
    body.remove(start, end);
    for (const { importName, localName } of entries) {
      const key = `_${bindings.length}`;
      exports.push(`export { ${importName.name} as ${key} } from '${moduleRequest.value}';`);
      bindings.push(`${key}: ${localName.value}`);
    }
  }
  const engine = await bundleEngine(folder, rulesFile, exports.join('\n'));
  return `(() => { 'use strict'; const ${ENGINE} = ${engine.code}; const { ${bindings.join()} } = ${ENGINE}(); ${body} })()`;
}
