import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { requireEmptyFolder } from '../empty-folder.js';
import { ownPackage } from '../own-package.js';
import { TEMPLATES, type Template } from '../templates.js';

function idOf(folder: string): string {
  const words = basename(folder)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const id = words?.join('-') ?? '';
  if (/^(?!parlour(-|$))[a-z].{0,58}$/.test(id)) return id;
  throw new Error(
    `The folder’s name becomes the game’s id, so it must be short and begin with a letter, and not with “parlour”.`,
  );
}

/** Parlour is in no registry, so the game keeps a copy of the one that made it. */
function packParlour(folder: string): string {
  const vendor = join(folder, 'vendor');
  mkdirSync(vendor);
  const { status, stderr } = spawnSync('npm pack --ignore-scripts --loglevel=error', {
    cwd: ownPackage.folder,
    env: { ...process.env, npm_config_pack_destination: vendor },
    shell: true,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`npm could not pack Parlour: ${stderr.trim()}`);
  return `file:vendor/${readdirSync(vendor)[0]}`;
}

export function newGame(place: string, template: Template): void {
  const folder = resolve(place);
  const id = idOf(folder);
  requireEmptyFolder(place);
  const write = (name: string, text: string): void => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  const source = join(ownPackage.folder, 'tools/cli/templates', template);
  // The template's name is its id, and begins its tag.
  const ownId = RegExp(`(?<=')${template}(?=(-game)?')`, 'g');
  for (const name of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(source, name)).isFile())
      write(name, readFileSync(join(source, name), 'utf8').replace(ownId, id));
  }

  const versions = { ...ownPackage.dependencies, ...ownPackage.devDependencies };
  const tools = ['@types/node', 'lit', 'tsx', 'typescript', 'vite'].map((name) => [
    name,
    versions[name],
  ]);
  const description = {
    name: id,
    private: true,
    type: 'module',
    scripts: {
      dev: 'parlour dev',
      build: 'vite build',
      test: 'tsc && tsx --test src/rules/rules.test.ts',
      check: 'vite build && parlour check dist',
    },
    devDependencies: { ...Object.fromEntries(tools), parlour: packParlour(folder) },
  };
  const compilerOptions = {
    target: 'ES2022',
    module: 'ESNext',
    moduleResolution: 'bundler',
    lib: ['ES2023', 'DOM'],
    types: ['node', 'parlour/client'],
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    experimentalDecorators: true,
    useDefineForClassFields: false,
  };
  write('package.json', `${JSON.stringify(description, null, 2)}\n`);
  write('tsconfig.json', `${JSON.stringify({ compilerOptions }, null, 2)}\n`);
  write('.gitignore', 'node_modules\ndist\nfault-*.json\n');
  console.log(
    `Made ${id}, ${TEMPLATES[template]} to change into your own.\n\n  cd ${place}\n  npm install\n  npm run dev`,
  );
}
