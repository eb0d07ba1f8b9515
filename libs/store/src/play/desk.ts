import { ParlourError, type GameRecord } from 'parlour/core';
import { currentUser, displayName, GUEST } from '../accounts/session.js';
import { atomically, startingWith } from '../database.js';
import type { Row, Score } from '../rows.js';
import type { Store, Verifier } from '../store.js';
import { addScore, judge, noteDailyTry, type Claim } from './results.js';
import { restand } from './standings.js';

/** In place of a game's id, for the settings that hold for all games. */
export const PORTAL = '';

/** For each player and game. Every challenge link is a slot, so they would otherwise pile up. */
const SLOTS_KEPT = 20;

type Kept = Pick<Row<'settings'>, 'settings' | 'progress'>;
type Round = { id: string; record: GameRecord };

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

/** A hint or an undo counts for the whole round, in whichever tab it was taken. */
function withMarksOf(saved: Round | undefined, { id, record }: Round): GameRecord {
  return saved?.id === id
    ? { ...record, marks: [...new Set([...record.marks, ...saved.record.marks])] }
    : record;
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
      const row = await db.saved.get([userId, game, slot]);
      return row && { id: row.id, record: row.record };
    },
    save: (game, slot, round) =>
      change(async () => {
        if (!round) return db.saved.delete([userId, game, slot]);
        const { id, record } = round;
        // Another tab has finished this round.
        if (await db.scores.get(id)) return;
        const old = await db.saved.get([userId, game, slot]);
        // A tab that was left behind must not take the round back to where it stood there.
        if (
          old?.id === id &&
          old.record.moves.length > record.moves.length &&
          !record.marks.includes('undo')
        )
          return;
        if (record.daily && record.moves.length)
          await noteDailyTry(db, userId, game, record.daily, id, false);
        await db.saved.put({
          userId,
          game,
          slot,
          id,
          record: withMarksOf(old, round),
          at: Date.now(),
        });
        if ((await startingWith(db.saved, [userId, game]).count()) > SLOTS_KEPT) {
          const [oldest] = await startingWith(db.saved, [userId, game]).sortBy('at');
          await db.saved.delete([userId, game, oldest.slot]);
        }
      }),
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
