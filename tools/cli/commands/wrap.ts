import { filesOf, readManifest, type ZippedFile } from '#protocol';
import {
  openZip,
  packGame,
  pluginManifestIn,
  readSize,
  WRAP_LIMITS,
  wrappedManifest,
  type GameFiles,
  type PackedGame,
  type WrapChoices,
} from '#wrap';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { requireEmptyFolder } from '../empty-folder.js';

type Options = Omit<WrapChoices, 'size'> & { out: string; size?: string };

const fileAt = (path: string): ZippedFile => ({
  size: statSync(path).size,
  read: () => readFile(path),
});

/** Hidden files such as `.git` and `.env` are left out, and so are links, which could lead anywhere. */
function addFolder(files: GameFiles, root: string, folder = ''): GameFiles {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    if (entry.name.startsWith('.') || entry.name === '__MACOSX' || files.size > WRAP_LIMITS.files)
      continue;
    const path = folder + entry.name;
    if (entry.isDirectory()) addFolder(files, root, `${path}/`);
    else if (entry.isFile()) files.set(path, fileAt(join(root, path)));
    else console.warn(`${path} is left out, since it is a link or no ordinary file.`);
  }
  return files;
}

/** The files of a game that was wrapped into this folder before. Only those may be written over. */
function earlierFiles(folder: string): string[] | undefined {
  try {
    const manifest = readManifest(readFileSync(join(folder, 'manifest.json'), 'utf8'));
    return manifest.wrapped && [...filesOf(manifest).keys()];
  } catch {
    return undefined;
  }
}

async function pack(place: string): Promise<PackedGame> {
  if (!existsSync(place)) throw new Error('There is no such folder or file.');
  const files = statSync(place).isDirectory()
    ? addFolder(new Map(), place)
    : await openZip(fileAt(place));
  if (await pluginManifestIn(files))
    throw new Error('It is a plugin already: install it as it is.');
  return packGame(files, basename(resolve(place)));
}

export async function wrap(place: string, { out, size, ...choices }: Options): Promise<void> {
  const earlier = earlierFiles(out);
  if (!earlier) requireEmptyFolder(out);
  const wishes = { ...choices, size: readSize(size) };
  const game = await pack(place).catch((error: Error) => {
    throw new Error(`${place} cannot be wrapped. ${error.message}`);
  });
  const { manifest, files } = await wrappedManifest(game, wishes);
  for (const path of earlier ?? []) rmSync(join(out, path), { force: true });
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), bytes);
  }
  writeFileSync(join(out, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);

  console.log(`${manifest.title} is now the plugin "${manifest.id}", in ${out}.`);
  if (game.outside.length)
    console.log(
      ['It asks other sites for these, and will not get them:', ...game.outside].join('\n  '),
    );
  if (!manifest.ranking)
    console.log(
      'It has no leaderboard. For one, give --score and --end, or have it call parlour.finish(score).',
    );
  console.log('Install that folder at #/admin/games, or list its manifest.json in games.json.');
}
