import type { mountGame } from '../mount/mount-game.js';

/** Few portals have a wrapped game, so what runs one is loaded on need. */
export const mountWrapped: typeof mountGame = async (...given) =>
  (await import('./mount-wrapped.js')).mountWrapped(...given);
