// A saved round is one row for its record as it was last saved whole, and a small row for each
// batch of moves since. Each function that writes must run inside a transaction.
import { GUEST, SLOTS_KEPT, withMoves, type Round, type Row } from '#protocol';
import { LIMITS, type GameRecord } from 'parlour/core';
import type { NewMoves } from '../../player-data.js';
import { startingWith, type Database } from '../database.js';
import { noteDailyTry } from './add-score.js';

export type Slot = Pick<Row<'saved'>, 'userId' | 'game' | 'slot'>;

/** A slot, with the one game on one page that asks to write to it. */
export type HeldSlot = Slot & { holder: string };

const keyOf = ({ userId, game, slot }: Slot): string[] => [userId, game, slot];

const lastMovesOf = (db: Database, slot: Slot): Promise<Row<'savedMoves'> | undefined> =>
  startingWith(db.savedMoves, keyOf(slot)).last();

/** Who may write to a slot: anyone if it is empty, and `''` if its round has yet to be taken. */
export async function holderOf(db: Database, slot: Slot): Promise<string | undefined> {
  const last = await lastMovesOf(db, slot);
  if (last) return last.holder;
  return (await db.saved.where(':id').equals(keyOf(slot)).count()) ? '' : undefined;
}

export async function readRound(db: Database, slot: Slot): Promise<Round | undefined> {
  const row = await db.saved.get(keyOf(slot));
  return row && withMoves(row, await startingWith(db.savedMoves, keyOf(slot)).toArray());
}

export const noteRound = (db: Database, { userId, game, slot }: Slot): unknown =>
  db.noteChange?.({ kind: 'round', userId, game, id: slot });

/** As `dropRound`, with nothing noted. */
export async function deleteRound(db: Database, slot: Slot): Promise<void> {
  await db.saved.delete(keyOf(slot));
  await startingWith(db.savedMoves, keyOf(slot)).delete();
}

export async function dropRound(db: Database, slot: Slot): Promise<void> {
  await deleteRound(db, slot);
  await noteRound(db, slot);
}

/** Takes a round out of its slot, and out of the guest's if it began there. Gives its record with every mark that it has had. */
export async function takeOutRound(
  db: Database,
  slot: Slot,
  { id, record }: Round,
): Promise<GameRecord> {
  const marks = new Set(record.marks);
  for (const userId of new Set([slot.userId, GUEST])) {
    const saved = await db.saved.get(keyOf({ ...slot, userId }));
    if (saved?.id !== id) continue;
    for (const mark of saved.record.marks) marks.add(mark);
    await deleteRound(db, { ...slot, userId });
  }
  return { ...record, marks: [...marks] };
}

async function writeRound(db: Database, held: HeldSlot, round: Round, at: number): Promise<void> {
  const { userId, game, slot } = held;
  const { id } = round;
  const record = await takeOutRound(db, held, round);
  // Another tab or device has finished this round.
  if ((await db.scores.get(id)) || (await db.pending.where({ id }).count())) return;
  const { daily, moves, marks, time } = record;
  await deleteRound(db, held);
  if (daily && (moves.length || marks.length || time))
    await noteDailyTry(db, userId, game, daily, id, false);
  await db.saved.put({ userId, game, slot, id, record, at });
  await db.savedMoves.put({ ...held, id, from: moves.length, moves: [], time });
  if ((await startingWith(db.saved, [userId, game]).count()) > SLOTS_KEPT) {
    const [oldest] = await startingWith(db.saved, [userId, game]).sortBy('at');
    await dropRound(db, oldest);
  }
}

/** Puts a round in the place of whatever the slot holds. */
export async function putRound(
  db: Database,
  held: HeldSlot,
  round: Round,
  at: number,
): Promise<void> {
  await writeRound(db, held, round, at);
  await noteRound(db, held);
}

/** False, with nothing written, if the moves do not follow on from the holder's own round. */
export async function appendMoves(db: Database, held: HeldSlot, added: NewMoves): Promise<boolean> {
  const last = await lastMovesOf(db, held);
  const follows =
    last?.holder === held.holder &&
    last.id === added.id &&
    last.from + last.moves.length === added.from &&
    added.from + added.moves.length <= LIMITS.moves;
  if (!follows) return false;
  await db.savedMoves.put({ ...held, ...added });
  await noteRound(db, held);
  return true;
}

/** Gives a slot's round to a new holder, which is no change to send. One with no move is as good as none, unless it has cost the day's try. */
export async function takeRound(db: Database, held: HeldSlot): Promise<Round | undefined> {
  const round = await readRound(db, held);
  if (round && (round.record.moves.length || round.record.daily))
    await writeRound(db, held, round, Date.now());
  else await deleteRound(db, held);
  return readRound(db, held);
}

/** Moves a round to another slot, unless that holds one. False if it stays, or there is none. */
export async function moveRound(db: Database, from: Slot, to: HeldSlot): Promise<boolean> {
  const round = await readRound(db, from);
  if (!round || (await readRound(db, to))?.record.moves.length) return false;
  await dropRound(db, from);
  await putRound(db, to, round, Date.now());
  return true;
}
