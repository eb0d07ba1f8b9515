// What becomes of a guest's daily tries when someone signs in. Each function must run inside a transaction.
import { GUEST } from '#protocol';
import { recall, remember, startingWith, type Database } from '../database.js';
import { noteDailyTry } from './add-score.js';

/** The next guest is someone else, whose first try at a daily game is still to come. */
export async function setGuestTriesAside(db: Database): Promise<void> {
  const tries = startingWith(db.dailyTries, [GUEST]);
  await remember(db, 'guestTries', await tries.toArray());
  await tries.delete();
}

/** A player who goes on with the guest's daily game was that guest, so their practice stays practice. */
export async function adoptGuestTry(
  db: Database,
  userId: string,
  game: string,
  date: string,
): Promise<void> {
  const tries = await recall(db, 'guestTries');
  const first = tries?.find((each) => each.game === game && each.date === date);
  if (first) await noteDailyTry(db, userId, game, date, first.roundId, false);
}
