import { largestFor, readManifest } from '#protocol';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from 'parlour/core';
import { checkSize, pluginOver, type Plugin } from '../../libs/host/src/plugins/plugin.js';

/** A plugin's manifest, by its folder, the folder above `dist`, or itself. */
export function findManifest(place: string): { file: string; json: string } {
  const file = [place, join(place, 'manifest.json'), join(place, 'dist/manifest.json')].find(
    (path) => existsSync(path) && statSync(path).isFile(),
  );
  if (!file) throw new Error(`There is no manifest.json in ${place}.`);
  return { file, json: decodeText(readFileSync(file)).text };
}

/** A built plugin on this machine. */
export function localPlugin(place: string): Plugin {
  const { file, json } = findManifest(place);
  const manifest = readManifest(json);
  return pluginOver(manifest, async (name) => {
    const path = join(dirname(file), name);
    if (!existsSync(path)) return undefined;
    checkSize(name, statSync(path).size, largestFor(manifest, name));
    return readFileSync(path);
  });
}
