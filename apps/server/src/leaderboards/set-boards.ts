import { setOfBoard } from '#protocol';
import type { Db, Tables } from '../database/tables.js';

/**
 * Tells which of a game's set boards a user may know of. One is for its set's maker, the classes that
 * the set is assigned to, and whoever has played on it: its name holds the id that opens the set.
 */
export async function setBoardsOpenTo(
  db: Db,
  { id, role }: Tables['users'],
  game: string,
): Promise<(board: string) => boolean> {
  if (role === 'admin') return () => true;
  const assigned = db
    .selectFrom('assignments')
    .innerJoin('pupils', 'pupils.classId', 'assignments.classId')
    .select('setId as id')
    .where('userId', '=', id);
  const sets = await db
    .selectFrom('sets')
    .select('id')
    .where('userId', '=', id)
    .union(assigned)
    .execute();
  const played = await db
    .selectFrom('scores')
    .select('board')
    .distinct()
    .where('userId', '=', id)
    .where('game', '=', game)
    .execute();
  const [setIds, boards] = [
    new Set(sets.map((set) => set.id)),
    new Set(played.map(({ board }) => board)),
  ];
  return (board) => boards.has(board) || setIds.has(setOfBoard(board));
}
