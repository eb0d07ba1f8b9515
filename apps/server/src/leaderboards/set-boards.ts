import { setOfBoard } from '#protocol';
import type { Db, Tables } from '../database/tables.js';

/** A set's board is for the set's maker, the classes that it is assigned to, and whoever has played on it. */
export async function mayReadSetBoard(
  db: Db,
  { id, role }: Tables['users'],
  game: string,
  board: string,
): Promise<boolean> {
  if (role === 'admin') return true;
  const setId = setOfBoard(board);
  const made = db.selectFrom('sets').select('userId').where('id', '=', setId);
  const assigned = db
    .selectFrom('assignments')
    .innerJoin('pupils', 'pupils.classId', 'assignments.classId')
    .select('userId')
    .where('setId', '=', setId);
  const played = db
    .selectFrom('scores')
    .select('userId')
    .where('game', '=', game)
    .where('board', '=', board);
  return !!(await made
    .where('userId', '=', id)
    .union(assigned.where('userId', '=', id))
    .union(played.where('userId', '=', id))
    .executeTakeFirst());
}
