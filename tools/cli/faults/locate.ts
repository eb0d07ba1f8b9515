import { dirname } from 'node:path';
import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';
import { findManifest, localPlugin } from '../local-plugin.js';
import { scriptsOf, traceOf, type Trace } from './stack.js';

/**
 * Finds where a built plugin threw. If its source is at hand, that is built with maps, and
 * `throwAgain` gives the stack of the same throw there, or none if the source no longer has it.
 */
export async function locate(
  place: string,
  stack: string,
  throwAgain: (readable: Plugin) => Promise<string | undefined>,
): Promise<Trace> {
  const [plugin, folder] = [localPlugin(place), dirname(findManifest(place).file)];
  const asBuilt = traceOf(stack, await scriptsOf(plugin, folder));
  if (!asBuilt.places.length) return asBuilt;
  try {
    // Vite is slow to load, and only a throw needs it.
    const { readableBuild, sourceFolderOf } = await import('./readable-build.js');
    const source = sourceFolderOf(folder);
    const readable = source && (await readableBuild(plugin, source));
    const again = readable && (await throwAgain(readable.plugin));
    const inSource = again && traceOf(again, readable.scripts);
    return inSource && inSource.places.length ? inSource : asBuilt;
  } catch {
    // The source may be in the middle of an edit.
    return asBuilt;
  }
}
