// The usual plugins' rules pass over `import type`, and a circle of types tangles a design as much.
import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const CONFIG = resolve(import.meta.dirname, '../../tsconfig.base.json');
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile(CONFIG, ts.sys.readFile).config,
  ts.sys,
  dirname(CONFIG),
);

/**
 * The project's own files that a source imports or re-exports, each with its place in the text.
 * @param {string} file
 * @param {string} text
 */
function importsOf(file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const { resolvedModule: found } = ts.resolveModuleName(fileName, file, options, ts.sys);
    return found && !found.isExternalLibraryImport
      ? { file: resolve(found.resolvedFileName), pos }
      : [];
  });
}

/** @type {Map<string, { text: string, files: string[] }>} */
const known = new Map();

/** @param {string} file */
function importedBy(file) {
  // An editor keeps this module loaded while files change.
  const text = readFileSync(file, 'utf8');
  if (known.get(file)?.text !== text)
    known.set(file, { text, files: importsOf(file, text).map((each) => each.file) });
  return known.get(file)?.files ?? [];
}

/**
 * A chain of imports from one file to another, if there is one.
 * @param {string} from
 * @param {string} to
 * @param {Set<string>} seen
 * @returns {string[] | undefined}
 */
function chainOf(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importedBy(from)) {
    const chain = chainOf(next, to, seen);
    if (chain) return [from, ...chain];
  }
}

/** @type {import('eslint').Rule.RuleModule} */
export default {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      const seen = new Set();
      for (const { file, pos } of importsOf(filename, sourceCode.text)) {
        const chain = chainOf(file, filename, seen)?.map((each) => relative(cwd, each));
        if (chain)
          context.report({
            loc: sourceCode.getLocFromIndex(pos),
            message: `This import comes back here in a circle: ${chain.join(' → ')}.`,
          });
      }
    },
  }),
};
