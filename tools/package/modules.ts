import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { gameModules, minifyTemplates, precomputed, programs } from 'parlour/vite';
import { build, type Plugin, type Rolldown } from 'vite';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  dependencies: object;
};

/** What whoever installs the package has too. Parlour's own entries stay bare, so that each is there once. */
function isInstalled(id: string): boolean {
  const [name] = /^(@[^/]+\/)?[^/]+/.exec(id) ?? [''];
  return isBuiltin(id) || name === 'parlour' || name in dependencies;
}

interface Part {
  input: Record<string, string>;
  plugins?: Plugin[];
  external?: (id: string) => boolean;
  output?: Rolldown.OutputOptions;
}

function buildPart(
  folder: string,
  { input, plugins = [], external = isInstalled, output }: Part,
): Promise<unknown> {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { tsconfigPaths: true },
    plugins,
    build: {
      target: 'es2022',
      outDir: `dist/lib/${folder}`,
      minify: false,
      reportCompressedSize: false,
      // In library mode Vite leaves `import()` and `process.env` as they are.
      lib: { entry: input, formats: ['es'] },
      rolldownOptions: {
        external,
        checks: { pluginTimings: false },
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', ...output },
      },
    },
  });
}

export async function buildModules(games: string[]): Promise<void> {
  const eachGame = (file: string): Part['input'] =>
    Object.fromEntries(games.map((game) => [game, `libs/games/${game}/src/${file}`]));
  // A module for each source file, so that a game's build takes only what it uses.
  await buildPart('runtime', {
    input: { 'core/src/index': 'libs/core/src/index.ts', 'sdk/src/index': 'libs/sdk/src/index.ts' },
    output: { preserveModules: true, preserveModulesRoot: 'libs' },
  });
  await buildPart('rules', { input: eachGame('rules/index.ts'), plugins: [precomputed()] });
  await buildPart('elements', {
    input: { ...eachGame('index.ts'), host: 'libs/host/src/index.ts' },
    plugins: [gameModules('library'), programs(), minifyTemplates()],
  });
  await buildPart('node', {
    input: {
      vite: 'tools/vite/src/index.ts',
      cli: 'tools/cli/cli.ts',
      'rules-worker': 'apps/server/src/games/rules-worker.ts',
    },
    plugins: [programs()],
    external: (id) => isInstalled(id) && !id.startsWith('parlour/'),
  });
  const pageScripts = {
    probe: 'tools/cli/check/probe.ts',
    inspector: 'tools/cli/dev/inspector/inspector.ts',
  };
  for (const [name, file] of Object.entries(pageScripts)) {
    await buildPart(name, {
      input: { [name]: file },
      plugins: [programs()],
      external: () => false,
      output: { format: 'iife', codeSplitting: false },
    });
  }
}
