import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';

/** One of a game's scripts, under the name that it has in stacks. */
export interface Script {
  name: string;
  code: string;
  /** Its `sources` are absolute. */
  map?: SourceMapPayload;
}

/** Where something was thrown, for people. */
export interface Trace {
  /** As `src/rules/index.ts:12:5`, the innermost first. */
  places: string[];
  /** The code at the first of them, with a mark under it. */
  excerpt?: string;
}

interface Place {
  file: string;
  line: number;
  column: number;
  text?: string;
}

const MOST_PLACES = 5;
const EXCERPT_REACH = 60;

/** A plugin's script and rules, each with the map that its own build left beside it, if any. */
export async function scriptsOf({ manifest, read }: Plugin, folder: string): Promise<Script[]> {
  const names = [manifest.script, manifest.rules ?? []].flat();
  return Promise.all(
    names.map(async (name) => ({
      name,
      code: await (await read(name)).text(),
      map: readMap(join(folder, `${name}.map`)),
    })),
  );
}

function readMap(file: string): SourceMapPayload | undefined {
  if (!existsSync(file)) return;
  try {
    const map = JSON.parse(readFileSync(file, 'utf8')) as SourceMapPayload;
    const sources = map.sources.map((path) => resolve(dirname(file), map.sourceRoot ?? '', path));
    return { ...map, sources };
  } catch {
    // A broken map leaves the place in the built file, which is still worth having.
    return;
  }
}

function placeIn({ name, code, map }: Script, line: number, column: number): Place | undefined {
  const lines = code.split('\n');
  // What the tools add to a script comes after its last line.
  if (line > lines.length) return;
  if (!map) return { file: name, line, column, text: lines[line - 1] };
  const entry = new SourceMap(map).findEntry(line - 1, column - 1) as Partial<SourceMapping>;
  if (entry.generatedLine !== line - 1 || !isAbsolute(entry.originalSource ?? '')) return;
  const source = map.sourcesContent?.[map.sources.indexOf(entry.originalSource!)];
  return {
    file: relative('.', entry.originalSource!).replaceAll('\\', '/'),
    line: entry.originalLine! + 1,
    column: entry.originalColumn! + 1,
    text: source?.split('\n')[entry.originalLine!],
  };
}

function excerptOf({ text, column }: Place): string | undefined {
  if (!text) return;
  const from = Math.max(column - 1 - EXCERPT_REACH, text.search(/\S/));
  const code = text.slice(from, column + EXCERPT_REACH).trimEnd();
  return `${code}\n${'^'.padStart(column - from)}`;
}

/** The places in a stack that are the game's own: in its source if there is a map, else in its built files. */
export function traceOf(stack: string, scripts: Script[]): Trace {
  const found = [...stack.matchAll(/([^\s(@]+):(\d+):(\d+)\)?$/gm)].flatMap(
    ([, name, line, column]) => {
      const script = scripts.find((other) => encodeURI(other.name) === name);
      return (script && placeIn(script, Number(line), Number(column))) ?? [];
    },
  );
  const own = found.filter(({ file }) => !/node_modules\/|\/dist\/lib\//.test(file));
  const places = (own.length ? own : found).slice(0, MOST_PLACES);
  return {
    places: places.map(({ file, line, column }) => `${file}:${line}:${column}`),
    excerpt: places[0] && excerptOf(places[0]),
  };
}

/** A trace as lines for a terminal. */
export function traceLines({ places: [first, ...callers], excerpt }: Trace): string[] {
  if (!first) return [];
  return [
    `Thrown at ${first}`,
    ...(excerpt?.split('\n').map((line) => `  ${line}`) ?? []),
    ...callers.map((place) => `Called from ${place}`),
  ];
}
