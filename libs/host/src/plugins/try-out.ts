import { checkerFor } from '../checker/plugin-checker.js';
import { mountInSandbox } from '../sandbox/mount-in-sandbox.js';
import { statelessHost } from '../stateless-host.js';
import type { PluginPackage } from './download.js';
import { pluginOver } from './plugin.js';

/** Starts a plugin out of sight, so that a broken one never replaces one that works. Rejects with the cause. */
export async function tryOut(
  { manifest, files }: PluginPackage,
  mount = mountInSandbox,
): Promise<void> {
  const plugin = pluginOver(manifest, async (path) => files.get(path));
  const container = Object.assign(document.createElement('div'), { hidden: true });
  const trial = new AbortController();
  document.body.append(container);
  try {
    await mount(container, plugin, {
      attributes: {},
      appearance: { theme: 'auto', motion: 'auto', room: innerHeight },
      host: statelessHost(),
      offerFile: async () => {},
      failed: () => {},
      signal: trial.signal,
    });
    await checkerFor(plugin)?.checkOptions({});
  } finally {
    trial.abort();
    container.remove();
  }
}
