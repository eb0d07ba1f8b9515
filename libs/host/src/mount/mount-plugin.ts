import { mountGame } from './mount-game.js';

/** Mounts a plugin of any kind. Few portals have a wrapped game, so what runs one is loaded on need. */
export const mountPlugin: typeof mountGame = async (container, plugin, mounting) => {
  const mount = plugin.manifest.wrapped
    ? (await import('../wrapped/mount-wrapped.js')).mountWrapped
    : mountGame;
  return mount(container, plugin, mounting);
};
