import {
  filesOf,
  gameLanguagePath,
  integrityOf,
  languageOfGameFile,
  LARGEST_PLUGIN,
  largestFor,
  readManifest,
  readText,
  type Manifest,
  type Progress,
} from '#protocol';
import { ensure, ParlourError, phrase } from 'parlour/core';
import { fetchPlugin } from './fetch-plugin.js';
import { checkSize, pluginOver, type Bytes, type Plugin } from './plugin.js';

/** A whole plugin in memory, checked, and ready for an admin to look at and install. */
export interface PluginPackage {
  id: string;
  /** With a hash for every file, also where its author gave none. */
  manifest: Manifest;
  /** The manifest's address, or nothing if it came as files. */
  source: string;
  files: Map<string, Bytes>;
  size: number;
}

async function gather(
  { manifest, read, url = '' }: Plugin,
  progress?: Progress,
): Promise<PluginPackage> {
  const paths = [...filesOf(manifest).keys()];
  const files = new Map<string, Bytes>();
  const hashes: Record<string, string> = {};
  let size = 0;
  for (const path of paths) {
    const file = await read(path).catch((error: ParlourError) => {
      // An admin who picks files one by one may do without a language.
      if (error.code !== 'no-file' || !languageOfGameFile(manifest, path)) throw error;
    });
    if (!file) continue;
    const bytes = new Uint8Array(await file.arrayBuffer());
    size += bytes.length;
    ensure(
      size <= LARGEST_PLUGIN,
      phrase('The plugin is over {megabytes, number} MB.', { megabytes: LARGEST_PLUGIN / 1e6 }),
      'too-large',
    );
    files.set(path, bytes);
    hashes[path] = await integrityOf(bytes);
    progress?.(files.size / paths.length);
  }
  const { [manifest.script]: integrity, ...others } = hashes;
  const languages = manifest.languages?.filter((tag) =>
    files.has(gameLanguagePath(manifest, tag)!),
  );
  return {
    id: manifest.id,
    manifest: { ...manifest, integrity, files: others, unhashed: undefined, languages },
    source: url,
    files,
    size,
  };
}

export async function downloadPlugin(
  manifestUrl: string,
  progress?: Progress,
): Promise<PluginPackage> {
  return gather(await fetchPlugin(manifestUrl, 'no-store'), progress);
}

/** From files that are at hand by their paths, as in a zip. */
export function pluginFromPaths(
  manifest: Manifest,
  bytesOf: (path: string) => Promise<Bytes | undefined>,
  progress?: Progress,
): Promise<PluginPackage> {
  return gather(pluginOver(manifest, bytesOf), progress);
}

/** From a chosen folder, or from loose files, which are then matched by their names alone. */
export async function pluginFromFiles(chosen: File[], progress?: Progress): Promise<PluginPackage> {
  const pathOf = (file: File): string => file.webkitRelativePath || file.name;
  const candidates = chosen
    .filter(({ name }) => name.endsWith('.json'))
    .sort((a, b) => pathOf(a).length - pathOf(b).length);
  const manifestFile = candidates.find(({ name }) => name === 'manifest.json') ?? candidates[0];
  if (!manifestFile)
    throw new ParlourError(
      'bad-manifest',
      phrase('None of these files is a manifest. Choose it together with the script.'),
    );
  const manifest = readManifest(await readText(manifestFile, 1_000_000));
  const folder = pathOf(manifestFile).slice(0, -manifestFile.name.length);

  return gather(
    pluginOver(manifest, async (path) => {
      const file = chosen.find(
        (other) => pathOf(other) === (folder ? folder + path : path.split('/').pop()),
      );
      checkSize(path, file?.size ?? 0, largestFor(manifest, path));
      return file && new Uint8Array(await file.arrayBuffer());
    }),
    progress,
  );
}
