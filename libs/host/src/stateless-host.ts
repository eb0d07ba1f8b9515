import type { PlayerContext } from 'parlour/sdk';
import type { GameHost } from './game-host.js';

const ignore = async (): Promise<void> => {};

/** A host that keeps nothing beyond the page: for a replay, a preview or a trial. */
export function statelessHost(player: PlayerContext = {}): GameHost {
  let progress: unknown;
  return {
    open: async () => player,
    append: async () => true,
    updateProgress: async (_, change) => (progress = change(progress)),
    replaceProgress: async (_, next) => ({ replaced: true, progress: (progress = next) }),
    subscribe: () => ignore,
    save: ignore,
    finish: ignore,
    keep: ignore,
    ended: ignore,
    signedIn: ignore,
    close: ignore,
  };
}
