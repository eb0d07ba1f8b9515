import type { GameRecord } from 'parlour/core';
import { startingWith, type Database } from '../database.js';
import type { Row } from '../rows.js';
import { noteDailyTry } from './results.js';

export type Round = Pick<Row<'saved'>, 'id' | 'record'>;

/** For each player and game. Every challenge link is a slot, so they would otherwise pile up. */
const SLOTS_KEPT = 20;

/** A hint or an undo counts for the whole round, in whichever tab it was taken. */
export function withMarksOf(saved: Round | undefined, { id, record }: Round): GameRecord {
  return saved?.id === id
    ? { ...record, marks: [...new Set([...record.marks, ...saved.record.marks])] }
    : record;
}

/** Keeps an unfinished round in its slot. It must run inside a transaction. */
export async function putRound(db: Database, row: Row<'saved'>): Promise<void> {
  const { userId, game, slot, id, record } = row;
  // Another tab has finished this round.
  if (await db.scores.get(id)) return;
  const old = await db.saved.get([userId, game, slot]);
  // A tab that was left behind must not take the round back to where it stood there.
  const shorter = old?.id === id && old.record.moves.length > record.moves.length;
  if (shorter && !record.marks.includes('undo')) return;
  if (record.daily && record.moves.length)
    await noteDailyTry(db, userId, game, record.daily, id, false);
  await db.saved.put({ ...row, record: withMarksOf(old, row) });
  if ((await startingWith(db.saved, [userId, game]).count()) > SLOTS_KEPT) {
    const [oldest] = await startingWith(db.saved, [userId, game]).sortBy('at');
    await db.saved.delete([userId, game, oldest.slot]);
  }
}
