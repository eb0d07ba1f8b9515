import { phraseOf, type Phrase } from 'parlour/core';
import { withTimeout } from 'parlour/sdk';
import { checkerFor } from '../checker/plugin-checker.js';
import { mountPlugin } from '../mount/mount-plugin.js';
import { statelessHost } from '../stateless-host.js';
import type { Plugin } from './plugin.js';

/** A wrapped game that takes longer to load is taken to be sound. */
const LOAD_WAIT_MS = 10_000;

/**
 * Starts a plugin out of sight, so that a broken one never replaces one that works. Rejects with the
 * cause. Gives what went wrong as a wrapped game's page loaded, since many play in spite of that.
 */
export async function tryOut(plugin: Plugin): Promise<Phrase[]> {
  const container = document.createElement('div');
  // A game may throw in a window with no size.
  container.style.cssText = 'position:fixed;inset:0;visibility:hidden';
  container.inert = true;
  const trial = new AbortController();
  let loaded!: (faults: Phrase[]) => void;
  const faults = new Promise<Phrase[]>((resolve) => (loaded = resolve));
  document.body.append(container);
  try {
    await mountPlugin(container, plugin, {
      attributes: {},
      appearance: { theme: 'auto', motion: 'auto', room: innerHeight },
      host: statelessHost(),
      offerFile: async () => {},
      loaded: (found) => loaded(found.map((text) => ({ text }))),
      failed: (error) => loaded([phraseOf(error)]),
      signal: trial.signal,
    });
    await checkerFor(plugin)?.checkOptions({});
    return plugin.manifest.wrapped
      ? await withTimeout(faults, LOAD_WAIT_MS, '').catch(() => [])
      : [];
  } finally {
    trial.abort();
    container.remove();
  }
}
