import { runnerImport, type Plugin } from 'vite';

/** Whether a file is a module that is run in Node as it is built. Its exports must be plain JSON. */
export const isPrecomputed = (file: string): boolean => /\.precomputed\.[jt]s$/.test(file);

/** A module that has only the values that this one exports, and nothing that made them. */
export async function precomputedModule(
  file: string,
): Promise<{ code: string; sources: string[] }> {
  const { module, dependencies } = await runnerImport<object>(file, { logLevel: 'warn' });
  const exports = Object.entries(module).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
  );
  return { code: exports.join('\n'), sources: dependencies };
}

/** Lets a game take a little from a large package, such as some of its labels. */
export function precomputed(sources: string[] = []): Plugin {
  return {
    name: 'parlour:precomputed',
    enforce: 'pre',
    async load(id) {
      if (!isPrecomputed(id)) return null;
      const made = await precomputedModule(id);
      sources.push(...made.sources);
      return made.code;
    },
  };
}
