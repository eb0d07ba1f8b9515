import { dirname } from 'node:path';
import type { Plugin } from 'vite';
import { bundleScript, type Bundle } from './bundle.js';

const QUERY = '?program';

/** A module whose default export is the `Program` made from a file that exports `serve(endpoint, …)`. */
export async function programModule(file: string): Promise<Bundle> {
  const { code, sources } = await bundleScript(
    dirname(file),
    'program',
    `export { serve } from ${JSON.stringify(file)};`,
  );
  return { code: `export default function(...given){${code};program.serve(...given)}`, sources };
}

/** Makes `import program from './file.js?program'` work. */
export function programs(): Plugin {
  return {
    name: 'parlour:programs',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const { code, sources } = await programModule(id.slice(0, -QUERY.length));
      for (const source of sources) this.addWatchFile(source);
      return code;
    },
  };
}
