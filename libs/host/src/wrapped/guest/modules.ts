// A script in a blob has no address for others to be relative to, so its imports are rewritten.
import { parse } from 'es-module-lexer/minimal';

type Specifiers = Record<string, string>;

export interface ImportMap {
  imports?: Specifiers;
  scopes?: Record<string, Specifiers>;
}

/** The global through which rewritten scripts import and ask for `import.meta`. */
export const MODULE_HELPER = '__parlourModule';

const MAY_IMPORT = /\bimport\b|\bfrom\s*["']/;
const [STATIC, META] = [-1, -2];

/** `serve` gives what to import in place of a specifier. */
export function rewriteImports(
  source: string,
  address: string,
  serve: (specifier: string) => string,
): string {
  if (!MAY_IMPORT.test(source)) return source;
  const helper = `${MODULE_HELPER}(${JSON.stringify(address)})`;
  let imports;
  try {
    [imports] = parse(source);
  } catch {
    // The browser will name the fault, if it is one.
    return source;
  }
  let [result, at] = ['', 0];
  for (const { n: specifier, d: kind, s: start, e: end, ss: keyword } of imports) {
    const [from, to, text] =
      kind === STATIC
        ? [start - 1, end + 1, JSON.stringify(serve(specifier!))]
        : kind === META
          ? [start, end, helper]
          : [keyword, keyword + 'import'.length, `${helper}.import`];
    result += source.slice(at, from) + text;
    at = to;
  }
  return result + source.slice(at);
}

/** The address that a specifier means, by a page's import map. A bare one that it lacks stays as it is. */
export function resolveSpecifier(
  specifier: string,
  importer: string,
  { imports = {}, scopes = {} }: ImportMap,
  page: string,
): string {
  const whole = (name: string, base: string): string =>
    /^\.{0,2}\//.test(name) ? new URL(name, base).href : name;
  const longestFirst = <Value>(map: Record<string, Value>): [string, Value][] =>
    Object.entries(map).sort(([a], [b]) => b.length - a.length);
  const wanted = whole(specifier, importer);
  const inScope = longestFirst(scopes)
    .filter(([scope]) => importer.startsWith(new URL(scope, page).href))
    .map(([, map]) => map);
  for (const [key, target] of [...inScope, imports].flatMap(longestFirst)) {
    const name = whole(key, page);
    if (name === wanted || (name.endsWith('/') && wanted.startsWith(name)))
      return whole(target, page) + wanted.slice(name.length);
  }
  return wanted;
}
