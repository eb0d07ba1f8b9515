import { extname } from 'node:path';
import type { Plugin } from 'vite';
import { ENGINE } from './engine-program.js';
import { findGameFolder, readGame, type Game } from './game.js';

const SPECIFIER = 'virtual:parlour-game';
const GAME = '\0parlour-game:';
const FILE = '\0parlour-file:';

const MEDIA_TYPES: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.js': 'text/javascript',
};

/** The text of `virtual:parlour-game`. `engine` and `locate` are the texts of expressions. */
export function gameModule(
  { id, languages, config: { tag, title, version } }: Game,
  engine: string,
  locate: string,
): string {
  const facts = JSON.stringify({ id, tag, title, version, languages }).slice(1, -1);
  return `const engine = ${engine};
    export default { ${facts}, options: engine().options, engine, locate: ${locate} };`;
}

/** Files lie beside the script. Loaded as a module it has no `currentScript`, so its tag is looked up. */
const besideScript = ({ config }: Game): string =>
  `((script) => (path) => new URL(path, script?.src || document.baseURI).href)(
     document.currentScript ?? document.querySelector('script[src*="${config.tag}.js"]'))`;

/** In an app's bundle each file is a module of its own: every bundler follows `import()` and loads it on need. */
function asModules(game: Game, folder: string): string {
  const loaders = [...game.files.keys()]
    .filter((path) => path !== game.coverPath)
    .map(
      (path) =>
        `${JSON.stringify(path)}: () => import(${JSON.stringify(`${FILE}${folder}|${path}.js`)})`,
    );
  return `async (path) => (await ({ ${loaders.join(',\n')} })[path]()).default`;
}

function dataUrl(path: string, content: string | Uint8Array): string {
  const type = MEDIA_TYPES[extname(path)] ?? 'application/octet-stream';
  return `data:${type};base64,${Buffer.from(content).toString('base64')}`;
}

/** Gives each game in a build its `virtual:parlour-game`. */
export function gameModules(
  target: 'embed' | 'library',
): Plugin<{ read(folder: string): Promise<Game> }> {
  const games = new Map<string, Promise<Game>>();
  const read = (folder: string): Promise<Game> => {
    if (!games.has(folder)) games.set(folder, readGame(folder));
    return games.get(folder)!;
  };
  return {
    name: 'parlour:game-modules',
    enforce: 'pre',
    api: { read },
    buildStart: () => games.clear(),
    resolveId(id, importer) {
      if (id === SPECIFIER) return GAME + findGameFolder(importer!);
      return id.startsWith(FILE) ? id : null;
    },
    async load(id) {
      if (id.startsWith(FILE)) {
        const [folder, path] = id.slice(FILE.length, -'.js'.length).split('|');
        return `export default "${dataUrl(path, (await read(folder)).files.get(path)!)}";`;
      }
      if (!id.startsWith(GAME)) return null;
      const folder = id.slice(GAME.length);
      const game = await read(folder);
      for (const source of game.sources) this.addWatchFile(source);
      return target === 'embed'
        ? gameModule(game, ENGINE, besideScript(game))
        : gameModule(game, game.engine, asModules(game, folder));
    },
  };
}
