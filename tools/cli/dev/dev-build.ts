import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';
import { readableBuild } from '../faults/readable-build.js';
import { scriptsOf, type Script } from '../faults/stack.js';
import { localPlugin } from '../local-plugin.js';
import frameAgent from './frame-agent.js?program';

/** The game in this folder as `parlour dev` serves it: with source maps, and with the agent in its frame. */
export async function devBuild(): Promise<{ plugin: Plugin; scripts: Script[] }> {
  const built = localPlugin('dist');
  const agent = `(${frameAgent})(${JSON.stringify(built.manifest.tag)});`;
  try {
    return await readableBuild(built, process.cwd(), agent);
  } catch (error) {
    const cause = (error as Error).message;
    console.error(
      `The build with source maps failed, so the inspector cannot follow the game: ${cause}`,
    );
    return { plugin: built, scripts: await scriptsOf(built, 'dist') };
  }
}
