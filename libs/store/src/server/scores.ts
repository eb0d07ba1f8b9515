import { GUEST, isTransient, PAGE_SIZE } from '#protocol';
import { currentUser, requireUser } from '../dexie/accounts/session.js';
import { dexieScores } from '../dexie/dexie-store.js';
import { claimGuestScores } from '../dexie/play/claim-guest-scores.js';
import { inListOrder } from '../dexie/play/scores.js';
import type { Scores } from '../store.js';
import { unhurried, type Connection } from './connection.js';
import type { Copy } from './copy.js';

/** For a query that has something to show without the server. */
export const unlessPassing = (error: unknown): undefined => {
  if (!isTransient(error)) throw error;
};

/** The player's own scores come from the copy, and everyone's from the server. */
export function serverScores(copy: Copy, { read }: Connection): Scores {
  const own = dexieScores(copy);
  const { db } = copy;
  return {
    ...own,

    async boards(game) {
      const here = await own.boards(game);
      const there =
        (await currentUser(copy)) &&
        (await read('GET /leaderboards/:game', { game }).catch(unlessPassing));
      return inListOrder([
        ...new Map([...here, ...(there ?? [])].map((board) => [board.board, board])).values(),
      ]);
    },

    async leaders(game, board, page = 0, classId) {
      if (!(await currentUser(copy))) return { items: [], more: false, missing: 'signed-out' };
      const query = { limit: PAGE_SIZE, after: page * PAGE_SIZE, class: classId };
      const found = await read('GET /leaderboards/:game/:board', { game, board, query }).catch(
        unlessPassing,
      );
      if (!found) return { items: [], more: false, missing: 'offline' };
      const { rows, more, own: place } = found;
      return { items: rows, more, ...(place && !rows.some((row) => row.own) && { own: place }) };
    },

    record: async (scoreId) =>
      (await own.record(scoreId)) ??
      read('GET /scores/:scoreId/record', { scoreId, signal: unhurried() }),

    claimGuests: (since) =>
      db.transaction('rw', db.tables, async () => {
        const { id: userId } = await requireUser(copy);
        const guests = db.outbox.where({ userId: GUEST });
        const entries = await guests.clone().toArray();
        await guests.delete();
        await db.outbox.bulkPut(
          entries.flatMap((entry) => (entry.at >= since ? { ...entry, userId } : [])),
        );
        // Not `own.claimGuests`, which waits for its code: a transaction cannot.
        await claimGuestScores(copy, since);
      }),
  };
}
