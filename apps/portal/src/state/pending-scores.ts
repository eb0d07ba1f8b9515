import { checkerFor, type Plugin } from '#host';
import { isPostponed, type Verifier } from '#protocol';
import type { Play } from '#store';
import { TaskQueue } from 'parlour/core';
import { report } from './notices.js';

const queue = new TaskQueue();

/** Rounds whose rules did not answer. They may loop, so they are not asked again until the next visit. */
const timedOut = new Set<string>();

export const verifierOf =
  (plugin?: Plugin): Verifier =>
  async (record) =>
    plugin && checkerFor(plugin)?.verify(record);

/** Checks every finished round that a closed tab or rules that did not load have left unchecked. */
export function checkPendingScores(
  play: Play,
  pluginOf: (game: string) => Plugin | undefined,
): Promise<void> {
  return queue.add(async () => {
    for (const { id, game } of await play.pending()) {
      // The round of a game that is off the shelf waits for it to come back.
      const plugin = pluginOf(game);
      if (!plugin || timedOut.has(id)) continue;
      await play.check(id, verifierOf(plugin)).catch((error: { code?: string }) => {
        if (error.code === 'timed-out') timedOut.add(id);
        if (!isPostponed(error)) report(error);
      });
    }
  });
}
