import { randomInt } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { OptionSpecs, Rules } from 'parlour/core';
import { loadConfigFromFile, type Plugin } from 'vite';
import { contentFault } from '../../../libs/protocol/src/plugins/content-schema.js';
import { bundleScript, type Bundle } from './bundle.js';
import { emojiPicture } from './emoji.js';
import { bundleEngine, type EngineSource } from './engine-program.js';
import type { GameConfig } from './game-config.js';
import { buildLanguages, type DescribedGame } from './languages/game-languages.js';
import { minifyTemplates } from './minify-templates.js';

const CONFIG = 'game.config.ts';

/** A game's folder, read and built, but for its element. */
export interface Game extends EngineSource {
  id: string;
  config: GameConfig;
  options: OptionSpecs;
  online: boolean;
  /** The languages that it has a file for. */
  languages: string[];
  /** The text of the function that its workers run. */
  engine: string;
  /** Everything beside the script, by its path from the script. */
  files: Map<string, string | Uint8Array>;
  rulesFile: string;
  /** The files that `engine` was made from. */
  engineSources: string[];
  rulesPath: string;
  coverPath?: string;
  /** The files that all this was made from. */
  sources: string[];
}

/** The nearest folder, from a file upwards, that holds a game. */
export function findGameFolder(file: string): string {
  const folder = dirname(file);
  if (existsSync(join(folder, CONFIG))) return folder;
  if (folder === file) throw new Error(`No folder above this module has a ${CONFIG}.`);
  return findGameFolder(folder);
}

export async function readConfig(
  folder: string,
): Promise<{ config: GameConfig; sources: string[] }> {
  const loaded = await loadConfigFromFile(
    { command: 'build', mode: 'production' },
    join(folder, CONFIG),
    folder,
    'silent',
  );
  return {
    config: loaded!.config as GameConfig,
    sources: loaded!.dependencies.map((file) => resolve(file)),
  };
}

/** The `import()`s of these packages stay as they are. Vite's helper for them names `import.meta`, but never runs. */
const leavingOut = (external?: string[]): Plugin => ({
  name: 'parlour:leave-out',
  config: () =>
    external && { build: { rolldownOptions: { external, checks: { emptyImportMeta: false } } } },
});

/** A server has only the rules, and not what an element would gather for them. */
function dealsAlone(rules: Rules): boolean {
  const specs = Object.entries(rules.options as OptionSpecs);
  const usual = Object.fromEntries(specs.map(([name, option]) => [name, option.default]));
  try {
    rules.draw?.(usual, randomInt, rules.content);
    return true;
  } catch {
    return false;
  }
}

const rulesFileOf = (folder: string, config: GameConfig): string =>
  resolve(folder, config.rules ?? 'src/rules/index.ts');

async function bundleRules(folder: string, rulesFile: string): Promise<Bundle & { rules: Rules }> {
  const script = await bundleScript(
    folder,
    'parlourGame',
    `import * as game from ${JSON.stringify(rulesFile)};
     export const rules = game.rules, bots = game.bots;`,
  );
  const globals = { structuredClone, URL };
  return {
    ...script,
    rules: runInNewContext(`${script.code};parlourGame.rules`, globals) as Rules,
  };
}

/** A game's facts, without building it. */
export async function describeGame(folder: string): Promise<DescribedGame> {
  const { config } = await readConfig(folder);
  const { rules } = await bundleRules(folder, rulesFileOf(folder, config));
  return { folder, config, id: rules.id, options: rules.options as OptionSpecs };
}

export async function readGame(folder: string): Promise<Game> {
  const { config, sources } = await readConfig(folder);
  const source = (path: string): string => JSON.stringify(resolve(folder, path));
  const rulesFile = rulesFileOf(folder, config);
  const engineFile = config.engine ? resolve(folder, config.engine) : rulesFile;
  const contentFile = config.contentFile && resolve(folder, config.contentFile);
  const engine = await bundleEngine({ folder, engineFile, contentFile });
  const { rules, ...rulesScript } = await bundleRules(folder, rulesFile);
  sources.push(...engine.sources, ...rulesScript.sources);

  const files: Game['files'] = new Map();
  const add = (name: string, content: string | Uint8Array): string => {
    files.set(`${config.tag}/${name}`, content);
    return `${config.tag}/${name}`;
  };
  const copy = (name: string, path: string): string =>
    add(name, readFileSync(resolve(folder, path)));
  for (const [name, path] of Object.entries(config.files ?? {})) copy(name, path);
  for (const [name, icon] of Object.entries(config.emoji ?? {}))
    add(name, emojiPicture(folder, icon));
  const scripts = { ...(contentFile && { 'content.js': contentFile }), ...config.scripts };
  for (const [name, path] of Object.entries(scripts)) {
    const exported = path === contentFile ? '{ default as content }' : '*';
    const script = await bundleScript(
      folder,
      'detail',
      `export ${exported} from ${source(path)};`,
      [minifyTemplates(), leavingOut(config.leaveOut)],
    );
    add(
      name,
      `(()=>{${script.code};document.currentScript.dispatchEvent(new CustomEvent("exports",{detail}))})()`,
    );
    sources.push(...script.sources);
  }
  const rulesPath = add('rules.js', rulesScript.code);
  const coverPath = config.cover && copy(`cover${extname(config.cover)}`, config.cover);
  const options = JSON.parse(JSON.stringify(rules.options)) as OptionSpecs;
  const names = (): string[] => [...files.keys()].map((path) => path.slice(config.tag.length + 1));
  const translated = buildLanguages({ folder, id: rules.id, config, options }, names());
  for (const [name, content] of translated.files) add(name, content);
  sources.push(...translated.sources);
  const fault = contentFault({ content: config.content, options, files: names() });
  if (fault) throw new Error(`${CONFIG}: ${fault}.`);
  return {
    id: rules.id,
    config,
    options,
    online: config.online ?? dealsAlone(rules),
    languages: translated.languages,
    engine: engine.code,
    files,
    rulesFile,
    folder,
    engineFile,
    contentFile,
    engineSources: engine.sources.map((file) => resolve(file)),
    rulesPath,
    coverPath,
    sources,
  };
}
