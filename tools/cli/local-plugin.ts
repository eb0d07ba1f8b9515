import { largestFor, readManifest } from '#protocol';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from 'parlour/core';
import { checkSize, pluginOver, type Plugin } from '../../libs/host/src/plugins/plugin.js';

/** A built plugin on this machine, by its folder, the folder above `dist`, or its manifest. */
export function localPlugin(place: string): Plugin {
  const file = [place, join(place, 'manifest.json'), join(place, 'dist/manifest.json')].find(
    (path) => existsSync(path) && statSync(path).isFile(),
  );
  if (!file) throw new Error(`There is no manifest.json in ${place}.`);
  const manifest = readManifest(decodeText(readFileSync(file)).text);
  return pluginOver(manifest, async (name) => {
    const path = join(dirname(file), name);
    if (!existsSync(path)) return undefined;
    checkSize(name, statSync(path).size, largestFor(manifest, name));
    return readFileSync(path);
  });
}
