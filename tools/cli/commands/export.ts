import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { requireEmptyFolder } from '../empty-folder.js';
import { ownPackage } from '../own-package.js';

export function exportSite(folder: string): void {
  const again = ['games.json', 'sw.js', 'licences.txt'].every((name) =>
    existsSync(join(folder, name)),
  );
  if (!again) requireEmptyFolder(folder);
  // The list is the site owner's. An older build's chunks stay too, for tabs that are still open.
  cpSync(ownPackage.portal, folder, {
    recursive: true,
    filter: (file) => !again || file !== join(ownPackage.portal, 'games.json'),
  });
  console.log(
    `The portal is in ${folder}${again ? ', with its games.json as it was' : ''}. Any static host can serve it.`,
  );
}
