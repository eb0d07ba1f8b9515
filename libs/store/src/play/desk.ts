import { ParlourError } from 'parlour/core';
import { currentUser, displayName, GUEST } from '../accounts/session.js';
import { atomically, startingWith } from '../database.js';
import type { Row, Score } from '../rows.js';
import type { Store, Verifier } from '../store.js';
import { guardSave, takeLeftBehind } from './closing-tab.js';
import { addScore, judge, type Claim } from './results.js';
import { putRound, withMarksOf, type Round } from './rounds.js';
import { restand } from './standings.js';

/** In place of a game's id, for the settings that hold for all games. */
export const PORTAL = '';

type Kept = Pick<Row<'settings'>, 'settings' | 'progress'>;

/** One player's things. It stays theirs, so a result that ends after they sign out is still theirs. */
export interface Desk {
  /** None for a guest. */
  name?: string;
  kept(game: string): Promise<Kept>;
  /** Merges settings into those kept, and replaces the progress if there is one. */
  keep(game: string, changes: Partial<Kept>): Promise<void>;
  bests(game: string): Promise<Record<string, number>>;
  saved(game: string, slot: string): Promise<Round | undefined>;
  save(game: string, slot: string, round: Round | null): Promise<void>;
  /** Checks a result and keeps it. Gives nothing for a round that is kept already. */
  finish(claim: Claim, verify: Verifier, slot?: string): Promise<Score | undefined>;
}

/** The desk of whoever is signed in now, or the guest's. */
export async function openDesk(store: Store): Promise<Desk> {
  const { db } = store;
  const user = await currentUser(store);
  const userId = user?.id ?? GUEST;

  const change = <Answer>(work: () => Promise<Answer>): Promise<Answer> =>
    atomically(db, async () => {
      if (user && !(await db.users.get(userId)))
        throw new ParlourError('gone', 'This account no longer exists.');
      return work();
    });
  const kept = async (game: string): Promise<Kept> =>
    (await db.settings.get([userId, game])) ?? { settings: {} };

  return {
    name: user && displayName(user),
    kept,
    keep: (game, { settings, progress }) =>
      change(async () => {
        const old = await kept(game);
        await db.settings.put({
          ...old,
          userId,
          game,
          settings: { ...old.settings, ...settings },
          ...(progress !== undefined && { progress }),
        });
      }),
    async bests(game) {
      const standings = await startingWith(db.standings, [userId, game]).toArray();
      return Object.fromEntries(
        standings.flatMap(({ board, best }) => (best ? [[board, best.score]] : [])),
      );
    },
    async saved(game, slot) {
      const left = takeLeftBehind([db.name, userId, game, slot]);
      if (left && left.at >= ((await db.saved.get([userId, game, slot]))?.at ?? 0))
        await change(() => putRound(db, left));
      const row = await db.saved.get([userId, game, slot]);
      return row && { id: row.id, record: row.record };
    },
    save(game, slot, round) {
      if (!round) return change(() => db.saved.delete([userId, game, slot]));
      const row = { userId, game, slot, id: round.id, record: round.record, at: Date.now() };
      return guardSave(
        [db.name, userId, game, slot],
        row,
        change(() => putRound(db, row)),
      );
    },
    async finish(claim, verify, slot = '') {
      const key = [userId, claim.game, slot];
      const record =
        claim.record &&
        withMarksOf(await db.saved.get(key), { id: claim.id, record: claim.record });
      const judged = await judge({ ...claim, record }, verify);
      return change(async () => {
        // The player may have begun another round in this slot while that one was being checked.
        if ((await db.saved.get(key))?.id === claim.id) await db.saved.delete(key);
        const score = await addScore(db, { ...judged, userId, at: Date.now() }, record);
        if (score) await restand(db, score);
        return score;
      });
    },
  };
}
