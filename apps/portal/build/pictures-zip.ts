import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';
import { isZipped, PICTURES_ZIP } from '../src/service-worker/protocol.js';

/** Writes the embeds' pictures once more, as one file for the service worker to store them from. */
export function picturesZip(embedFolder: string): Plugin {
  return {
    name: 'parlour:pictures-zip',
    generateBundle() {
      const pictures = readdirSync(embedFolder, { recursive: true, encoding: 'utf8' })
        .map((file) => [`embed/${file.replaceAll('\\', '/')}`, join(embedFolder, file)])
        .filter(([path]) => isZipped(path))
        .map(([path, file]) => [path, readFileSync(file)]);
      // With a fixed date, the same pictures give the same file.
      const source = zipSync(Object.fromEntries(pictures), { level: 9, mtime: '2000-01-01T12:00' });
      this.emitFile({ type: 'asset', fileName: PICTURES_ZIP, source });
    },
  };
}
