// Counting everyone ahead of a player would take longer as a board grows. So a board has marks in
// its order, each with the number of bests after the mark before and up to itself. A rank is the
// sum of the marks ahead, and a short count from the last of them. Marks are added where that count
// has grown long, so they need no backup.
import { sql, type RawBuilder } from 'kysely';
import { lock } from '../database/lock.js';
import type { Db, Tables } from '../database/tables.js';

type Best = Tables['bests'];

const MARK_EVERY = 250;
const LONGEST_COUNT = 2 * MARK_EVERY;

const KEY = sql.raw('unchecked, rank, at, "userId"');

function partsOf({
  game,
  board,
  unchecked,
  rank,
  at,
  userId,
}: Best): Record<'onBoard' | 'isAhead' | 'afterLastMark', RawBuilder<unknown>> {
  const onBoard = sql`game = ${game} and board = ${board}`;
  const isAhead = sql`(${KEY}) < (${unchecked}, ${rank}, ${at}, ${userId})`;
  const ofLastMark = (column: string, otherwise: string | number): RawBuilder<unknown> =>
    sql`coalesce((select ${sql.ref(column)} from "rankMarks" where ${onBoard} and ${isAhead}
      order by unchecked desc, rank desc, at desc, "userId" desc limit 1), ${sql.lit(otherwise)})`;
  const afterLastMark = sql`select game, board, ${KEY} from bests where ${onBoard} and (${KEY}) >
    (${ofLastMark('unchecked', -1)}, ${ofLastMark('rank', 0)}, ${ofLastMark('at', 0)}, ${ofLastMark('userId', '')})`;
  return { onBoard, isAhead, afterLastMark };
}

/** Gives nothing where the last mark is too far ahead. One statement, so that its two numbers are of one moment. */
async function rankByMarks(db: Db, best: Best): Promise<number | undefined> {
  const { onBoard, isAhead, afterLastMark } = partsOf(best);
  // The limit ends the scan: PostgreSQL would read on past the player, to the board's end.
  const { rows } = await sql<{ marked: number; counted: number }>`select
    (select coalesce(sum(size), 0) from "rankMarks" where ${onBoard} and ${isAhead}) as marked,
    (select count(*) from (${afterLastMark} order by ${KEY} limit ${sql.lit(LONGEST_COUNT)}) as following
      where ${isAhead}) as counted`.execute(db);
  const [{ marked, counted }] = rows;
  return counted < LONGEST_COUNT ? marked + counted + 1 : undefined;
}

async function addMarksAhead(trx: Db, best: Best): Promise<void> {
  const { onBoard, isAhead, afterLastMark } = partsOf(best);
  const every = sql.lit(MARK_EVERY);
  await lock(trx, 'bests');
  await sql`delete from "rankMarks" where ${onBoard} and size = 0`.execute(trx);
  const { numAffectedRows } = await sql`insert into "rankMarks"
    select game, board, ${KEY}, ${every} from (
      select *, row_number() over (order by ${KEY}) as place
      from (${afterLastMark} and ${isAhead}) as unmarked) as numbered
    where place % ${every} = 0`.execute(trx);
  // Until now, the next mark counted these.
  await sql`update "rankMarks" set size = size - ${Number(numAffectedRows) * MARK_EVERY}
    where (game, board, ${KEY}) = (select game, board, ${KEY} from "rankMarks"
      where ${onBoard} and not ${isAhead} order by ${KEY} limit 1)`.execute(trx);
}

/** A best's rank among all players. */
export async function rankOnBoard(db: Db, best: Best): Promise<number> {
  return (
    (await rankByMarks(db, best)) ??
    db.transaction().execute(async (trx) => {
      await addMarksAhead(trx, best);
      return (await rankByMarks(trx, best))!;
    })
  );
}
