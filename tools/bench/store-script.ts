import { resolve } from 'node:path';
import { bundleScript } from 'parlour/vite';
import type { Plugin } from 'vite';

/** Vite's helper for `import()` names `import.meta`, but never uses it in one script. */
const quiet: Plugin = {
  name: 'bench:quiet',
  config: () => ({ build: { rolldownOptions: { checks: { emptyImportMeta: false } } } }),
};

/** `store-page.ts`, as a script for a page. */
export async function storeScript(): Promise<string> {
  const entry = `import ${JSON.stringify(resolve('tools/bench/store-page.ts'))};`;
  return (await bundleScript(resolve('libs/store'), 'page', entry, [quiet])).code;
}
