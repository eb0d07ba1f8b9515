import { existsSync } from 'node:fs';
import type { SourceMapPayload } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import {
  build,
  loadConfigFromFile,
  type Plugin as VitePlugin,
  type Rolldown,
  type UserConfig,
} from 'vite';
import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';
import { integrityOf } from '../../../libs/protocol/src/sha256.js';
import { readConfig } from '../../vite/src/game.js';
import type { Script } from './stack.js';

/** A game built again from its source, in memory, with source maps. What it ships needs none. */
export interface ReadableBuild {
  plugin: Plugin;
  scripts: Script[];
}

const ENGINE = '\0parlour-engine';
const GAME = 'virtual:parlour-game';

/** The runtime passes on only a throw's message, so this engine posts the stack too. */
const engineModule = (rulesFile: string, engineFile: string): string => `
  import { serveEngine } from 'parlour/sdk';
  import * as whole from ${JSON.stringify(rulesFile)};
  import * as game from ${JSON.stringify(engineFile)};
  export const rules = whole.rules, bots = whole.bots;
  export function serve(endpoint) {
    const watch = (object = {}, then = (answer) => answer) => new Proxy({}, {
      get(_, key) {
        const member = object[key];
        if (key === 'clock' && member) return watch(member);
        return typeof member !== 'function' ? member : (...given) => {
          try {
            return then(member.apply(object, given));
          } catch (error) {
            const { name, message = String(error), stack } = Object(error);
            if (name !== 'ParlourError') endpoint.postMessage({ threw: { name, message, stack } });
            throw error;
          }
        };
      },
    });
    serveEngine(endpoint, watch(game.rules), watch(game.bots, (bot) => watch(bot)));
  }`;

function virtualModules(modules: Record<string, string>): VitePlugin {
  let root: string;
  return {
    name: 'parlour:readable',
    enforce: 'pre',
    configResolved: (config) => void (root = config.root),
    resolveId(id, importer) {
      if (id in modules) return id;
      // As if it lay among the sources, so that their path aliases apply to it.
      if (importer === ENGINE) return this.resolve(id, join(root, 'src/index.ts'));
    },
    load: (id) => modules[id],
  };
}

/** The author's own Vite settings, without the plugins that pack and minify the game. */
async function ownSettings(root: string): Promise<UserConfig> {
  const loaded = await loadConfigFromFile(
    { command: 'build', mode: 'production' },
    undefined,
    root,
    'silent',
  );
  const { plugins = [], define, resolve: resolving, css } = loaded?.config ?? {};
  const own = ((plugins as unknown[]).flat(Infinity) as (VitePlugin | undefined)[]).filter(
    (plugin) => !plugin?.name?.startsWith('parlour:'),
  );
  return { root, plugins: own, define, css, resolve: { tsconfigPaths: true, ...resolving } };
}

async function bundle(
  settings: UserConfig,
  name: string,
  input: string,
  output: Rolldown.OutputOptions,
): Promise<Script> {
  const result = (await build({
    ...settings,
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: {
      write: false,
      outDir: 'dist',
      minify: false,
      sourcemap: 'hidden',
      target: 'es2022',
      assetsInlineLimit: Infinity,
      modulePreload: false,
      rolldownOptions: {
        input,
        preserveEntrySignatures: 'strict',
        output: { format: 'iife', codeSplitting: false, entryFileNames: 'script.js', ...output },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code, map }] = result.output;
  const payload = JSON.parse(map!.toString()) as SourceMapPayload;
  const sources = payload.sources.map((path) =>
    /parlour-(engine|game)$/.test(path) ? 'parlour' : resolve(settings.root!, 'dist', path),
  );
  return { name, code, map: { ...payload, sources } };
}

/** The folder with the source of the plugin that was built into this one, if it is at hand. */
export const sourceFolderOf = (built: string): string | undefined =>
  [dirname(resolve(built))].find((folder) => existsSync(join(folder, 'game.config.ts')));

/** `first` is the text of a statement that runs in the game's frame before its script does. */
export async function readableBuild(
  built: Plugin,
  folder: string,
  first = '',
): Promise<ReadableBuild> {
  const [{ config }, settings] = await Promise.all([readConfig(folder), ownSettings(folder)]);
  const { id, tag, title, version, script, rules: rulesPath } = built.manifest;
  if (config.tag !== tag || !rulesPath) throw new Error(`${folder} is not the source of ${title}.`);
  const rulesFile = resolve(folder, config.rules ?? 'src/rules/index.ts');
  const modules = virtualModules({
    [ENGINE]: engineModule(rulesFile, resolve(folder, config.engine ?? rulesFile)),
    [GAME]: `export default { ...${JSON.stringify({ id, tag, title, version })}, engine: parlourEngine,
      options: parlourEngine().rules.options, locate: (path) => 'plugin/' + path };`,
  });
  settings.plugins!.push(modules);
  const rules = await bundle(settings, rulesPath, ENGINE, { name: 'parlourGame' });
  const element = await bundle(settings, script, resolve(folder, config.entry ?? 'src/index.ts'), {
    name: 'parlourElement',
    banner: 'parlourFirst();',
  });

  // Declarations are hoisted, so what is added comes last, and the maps' lines stay true.
  const named = ({ name, code }: Script, added = ''): string =>
    `${code}\n${added}\n//# sourceURL=${encodeURI(name)}\n`;
  const engine = named(rules, 'if (endpoint) parlourGame.serve(endpoint); return parlourGame;');
  const forDevTools = Buffer.from(JSON.stringify(element.map)).toString('base64');
  const texts = {
    [rulesPath]: named(rules),
    [script]: `${named(element, `function parlourEngine(endpoint) {${engine}}\nfunction parlourFirst() {${first}}`)}//# sourceMappingURL=data:application/json;base64,${forDevTools}\n`,
  };
  const hash = (path: string): Promise<string> =>
    integrityOf(new TextEncoder().encode(texts[path]));
  const files = { ...built.manifest.files, [rulesPath]: await hash(rulesPath) };
  return {
    scripts: [element, rules],
    plugin: {
      ...built,
      manifest: { ...built.manifest, integrity: await hash(script), files },
      read: async (path) =>
        path in texts ? new Blob([texts[path]], { type: 'text/javascript' }) : built.read(path),
    },
  };
}
