import { resultsFile } from '#protocol';
import { scoresOf, startingWith } from '../database.js';
import type { Local } from '../local.js';
import { readRound } from '../play/saved-rounds.js';
import { accountOf, requireUser } from './session.js';

export async function exportData(local: Local, everything = false): Promise<Blob> {
  const { db } = local;
  const user = await requireUser(local);
  const scores = await scoresOf(db, user.id).toArray();
  const records = await db.records.bulkGet(scores.map(({ id }) => id));
  const saved = await startingWith(db.saved, [user.id]).toArray();
  const data = {
    player: accountOf(user),
    scores: scores.map((score, at) => ({ ...score, record: records[at]?.record })),
    settings: await startingWith(db.settings, [user.id]).toArray(),
    saved: await Promise.all(saved.map(async (row) => ({ ...row, ...(await readRound(db, row)) }))),
    sets: (await db.sets.where({ userId: user.id }).toArray()).map(({ set }) => set),
  };
  return new Blob([JSON.stringify(resultsFile(data, everything))], { type: 'application/json' });
}
