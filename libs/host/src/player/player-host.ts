import { bareResult, checkClaim, GUEST, type Claim, type Verifier } from '#protocol';
import { randomSeed, type GivenOptions } from 'parlour/core';
import { checkerFor } from '../checker/plugin-checker.js';
import type { GameHost } from '../game-host.js';
import * as messages from '../messages.js';
import { parseMessage } from '../messages.js';
import type { Plugin } from '../plugins/plugin.js';
import { statelessHost } from '../stateless-host.js';
import type { Keeper, Try } from './keeper.js';

/** They last from a game to its practice. */
const settings: GivenOptions = {};

/** The host of a game in a page with no portal. */
export function playerHost(
  plugin: Plugin,
  keeper: Keeper,
  finished: (done: Try) => void,
): GameHost {
  const { id: game, rules, ranking } = plugin.manifest;
  let reportsRounds = false;

  async function keepResult(claim: Claim): Promise<void> {
    // The tab may close at once, so a game's own result is not replayed here. A teacher's portal does that.
    const verify: Verifier = async (record) =>
      claim.fallback ? undefined : checkerFor(plugin)?.verify(record);
    const score = await checkClaim(claim, verify);
    finished({ ...score, userId: GUEST, at: Date.now(), record: claim.record });
  }

  return {
    ...statelessHost(),
    open: async () => ({ saved: keeper.round, settings }),
    keep: async (_, changes) =>
      void Object.assign(settings, parseMessage('settings', messages.changes, changes).settings),

    async save(_, __, given) {
      const round = given === null ? null : parseMessage('saved game', messages.round, given);
      await keeper.save(round ? { id: round.id, record: round.record } : undefined);
    },

    async append(_, __, given) {
      const { id, from, moves, time } = parseMessage('moves', messages.newMoves, given);
      const record = keeper.round?.id === id ? keeper.round.record : undefined;
      if (record?.moves.length !== from) return false;
      await keeper.save({ id, record: { ...record, moves: [...record.moves, ...moves], time } });
      return true;
    },

    finish(_, __, round) {
      reportsRounds = true;
      const { id, record, result } = parseMessage('result', messages.round, round);
      return keepResult({ id, game, record, score: result?.score, fallback: result });
    },

    async ended(detail) {
      // A game on the SDK fires this event too, beside its call of `finish`.
      if (reportsRounds) return;
      const { score, record } = parseMessage('game-end event', messages.ending, detail);
      const evidence = rules
        ? { record: parseMessage('record', messages.record, record) }
        : { fallback: bareResult(score, ranking!) };
      await keepResult({ id: randomSeed(), game, score, ...evidence });
    },
  };
}
