import { recall } from '../dexie/database.js';
import type { Outbox } from '../store.js';
import type { CopyDatabase } from './copy.js';
import type { Sync } from './sync.js';

export const outboxOf = (db: CopyDatabase, sync: Sync): Outbox => ({
  async unsent() {
    const entries = await db.outbox
      .where({ userId: (await recall(db, 'session')) ?? '' })
      .toArray();
    const scores = entries.filter(({ kind }) => kind === 'score').length;
    let savedGames = 0;
    // The entry of a slot that was emptied is no saved game.
    for (const entry of entries)
      if (entry.kind === 'round')
        savedGames += await db.saved
          .where(':id')
          .equals([entry.userId, entry.game, entry.id])
          .count();
    const others = entries.filter(({ kind }) => !['score', 'round', 'daily'].includes(kind)).length;
    return { scores, savedGames, others, stuck: !!(await recall(db, 'stuck')) };
  },
  send: () => sync.retry(),
});
