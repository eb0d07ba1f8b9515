import type { Manifest } from '#protocol';
import type { GameSet, GivenOptions } from 'parlour/core';
import type { GameHost } from '../game-host.js';

/**
 * A host as a set's game has it. The rules are the teacher's, so the player's settings give only
 * the look, and take nothing else back. Practice is short, and is not saved over a game under way.
 */
export function hostForSet(host: GameHost, { options = {} }: Manifest, set: GameSet): GameHost {
  const looksOf = (settings: GivenOptions = {}): GivenOptions =>
    Object.fromEntries(
      Object.entries({ ...settings }).filter(([name]) => options[name]?.cosmetic || !options[name]),
    );
  return {
    ...host,
    async open(...asked) {
      const { settings, saved, ...player } = await host.open(...asked);
      return {
        ...player,
        fixesRules: true,
        settings: looksOf(settings),
        saved: set.practice ? undefined : saved,
      };
    },
    keep: (game, changes) => host.keep(game, { ...changes, settings: looksOf(changes?.settings) }),
    // The game's rules come from its manifest, whatever address it gives.
    finish: (game, slot, round) => host.finish(game, slot, round),
    ...(set.practice && { save: async () => {}, append: async () => true }),
  };
}
