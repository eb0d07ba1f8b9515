import { pluginFromFiles, pluginFromPaths } from '#host';
import { readManifest, type Progress, type ZippedFile } from '#protocol';
import { causeOf, type Store } from '#store';
import { openZip, packGame, pluginManifestIn, type GameFiles } from '#wrap';
import { ParlourError, phrase } from 'parlour/core';
import type { Catalogue } from '../../state/catalogue.js';
import { offerToInstall } from './install-plugin.js';
import { offerToWrap } from './wrap-dialog.js';

const readable = (file: File): ZippedFile => ({
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

/** By their paths inside the chosen folder, without what is hidden there, such as `.git`. */
function filesByPath(chosen: File[]): GameFiles {
  const pathOf = (file: File): string =>
    file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name;
  const shown = chosen.filter((file) => !/(^|\/)\./.test(pathOf(file)));
  return new Map(shown.map((file) => [pathOf(file), readable(file)]));
}

/** Offers to install what an admin chose or dropped: a plugin or an HTML5 game, as a zip or as files. */
export async function installFiles(
  store: Store,
  chosen: File[],
  catalogue: Catalogue,
  progress: Progress,
): Promise<void> {
  const [first] = chosen;
  const isZip = chosen.length === 1 && /\.zip$/i.test(first.name);
  const name = first.webkitRelativePath.split('/')[0] || first.name;
  const refuse = (error: unknown): never => {
    throw new ParlourError(
      'bad-plugin',
      phrase('{name} cannot be installed. {cause}', { name, cause: causeOf(error) }),
    );
  };
  const files = isZip ? await openZip(readable(first)).catch(refuse) : filesByPath(chosen);
  const manifest = await pluginManifestIn(files).catch(refuse);
  if (!manifest && (isZip || files.has('index.html')))
    return offerToWrap(store, await packGame(files, name, progress).catch(refuse), catalogue);
  const plugin = isZip
    ? pluginFromPaths(readManifest(manifest), async (path) => files.get(path)?.read(), progress)
    : pluginFromFiles(chosen, progress);
  await offerToInstall(store, await plugin, catalogue);
}
