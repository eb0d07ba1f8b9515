// Stores what happens in all of a process's rooms, many rooms to a transaction.
import type { RoomChange, RoundResults } from '#rooms';
import { isOutOfReach } from '../database/faults.js';
import { groupCommit } from '../database/group-commit.js';
import { isPostgres } from '../database/lock.js';
import type { Db, Tables } from '../database/tables.js';
import { keepResults } from './results.js';

/** Commits are this far apart under load, since each costs as much as dozens of moves. */
const GROUPING = { gapMs: 10, largest: 500 };

/** One room's writer. Once a write has failed it stores no more, so that no move follows a gap. */
export interface Writer {
  code: string;
  lease: string;
  broken: boolean;
}

interface Entry {
  writer: Writer;
  room?: Partial<Tables['rooms']>;
  moves?: Tables['roomMoves'];
  /** The number of a round that has just been dealt. */
  dealt?: number;
  results?: RoundResults;
}

/** Resolves to false if the room has another owner now. An empty change asks only that. */
export type Journal = (writer: Writer, round: number, change: RoomChange) => Promise<boolean>;

/** Locks the rooms that still belong to their writers, so that no other process can take one mid-write. */
async function ownedOf(trx: Db, entries: Entry[]): Promise<Set<string | null>> {
  const leases = [...new Set(entries.map(({ writer }) => writer.lease))];
  const rows = await trx
    .selectFrom('rooms')
    .select('lease')
    .where('lease', 'in', leases)
    .$if(isPostgres(trx), (query) => query.forUpdate())
    .execute();
  return new Set(rows.map(({ lease }) => lease));
}

async function write(trx: Db, all: Entry[]): Promise<boolean[]> {
  const owned = await ownedOf(trx, all);
  const allowed = all.map(({ writer }) => owned.has(writer.lease) && !writer.broken);
  const entries = all.filter((_, at) => allowed[at]);
  const moves = entries.flatMap((entry) => entry.moves ?? []);
  if (moves.length) await trx.insertInto('roomMoves').values(moves).execute();
  const rooms = new Map<string, Entry['room']>();
  for (const {
    writer: { code },
    room,
    dealt,
    results,
  } of entries) {
    if (room) rooms.set(code, { ...rooms.get(code), ...room });
    if (dealt)
      await trx
        .deleteFrom('roomMoves')
        .where('code', '=', code)
        .where('round', '<', dealt)
        .execute();
    if (results) await keepResults(trx, results);
  }
  for (const [code, room] of rooms)
    await trx.updateTable('rooms').set(room!).where('code', '=', code).execute();
  return allowed;
}

function entryOf(
  writer: Writer,
  round: number,
  { state, deal, moves, results }: RoomChange,
): Entry {
  return {
    writer,
    results,
    dealt: deal && round,
    room: state && {
      state: JSON.stringify(state),
      usedAt: Date.now(),
      ...(deal && { deal: JSON.stringify(deal) }),
      ...(state.paired && { waitsFor: null }),
    },
    moves: moves && {
      code: writer.code,
      round,
      match: moves.match,
      first: moves.from,
      moves: JSON.stringify(moves.list),
    },
  };
}

export function createJournal(db: Db): Journal {
  const commit = groupCommit(
    (entries: Entry[]) => db.transaction().execute((trx) => write(trx, entries)),
    (error) => !isOutOfReach(error),
    { ...GROUPING, givenUp: ({ writer }) => void (writer.broken = true) },
  );
  return (writer, round, change) => commit(entryOf(writer, round, change));
}
