import { isMediaName } from '#protocol';
import type { Plugin } from '../plugins/plugin.js';
import { mountInSandbox } from '../sandbox/mount-in-sandbox.js';
import type { MountedGame, Mounting } from './mounting.js';
import { placeGame, runScript } from './place-game.js';

/** The portal's policy allows scripts of its own origin, and blobs. */
async function loadScript(
  { manifest: { tag, script, integrity }, url, read }: Plugin,
  sameOrigin: boolean,
): Promise<void> {
  if (!sameOrigin) return runScript(tag, URL.createObjectURL(await read(script)));
  try {
    await runScript(tag, new URL(script, url).href, integrity);
  } catch (error) {
    // A tag does not say why it failed, but reading the file does.
    await read(script);
    throw error;
  }
}

async function mountInPage(
  container: Element,
  plugin: Plugin,
  mounting: Mounting,
): Promise<MountedGame> {
  const { tag } = plugin.manifest;
  const sameOrigin = !!plugin.url && new URL(plugin.url).origin === location.origin;
  if (!customElements.get(tag)) await loadScript(plugin, sameOrigin);
  mounting.signal.throwIfAborted();
  const fetchesAll = sameOrigin && !mounting.readMedia;
  const host = fetchesAll ? mounting.host : { ...mounting.host, readFile: plugin.read };
  const game = await placeGame(container, tag, { ...mounting, host });
  if (mounting.signal.aborted) game.remove();
  mounting.signal.addEventListener('abort', game.remove);
  return game;
}

/** To a game, a set's media are among its own files. */
function withMedia(plugin: Plugin, { readMedia }: Mounting): Plugin {
  const read = (path: string): Promise<Blob> => {
    const name = path.slice(plugin.manifest.tag.length + 1);
    return readMedia && isMediaName(name) ? readMedia(name) : plugin.read(path);
  };
  return {
    ...plugin,
    read,
    // The portal's is in whichever language the portal has by then.
    get manifest() {
      return plugin.manifest;
    },
  };
}

/** Puts a game in a container: in the page if it is trusted, else in a sandbox. Rejects with the cause. */
export function mountGame(
  container: Element,
  plugin: Plugin,
  mounting: Mounting,
): Promise<MountedGame> {
  mounting.signal.addEventListener('abort', mounting.host.close);
  const mount = plugin.trusted ? mountInPage : mountInSandbox;
  return mount(container, withMedia(plugin, mounting), mounting);
}
