// Rooms in the database, and which process has each in its memory.
import { CODE_LENGTH, CODE_LETTERS } from '#protocol';
import type { RoomState, StoredRoom } from '#rooms';
import { randomInt } from 'node:crypto';
import type { GivenOptions, TimedMove } from 'parlour/core';
import type { Db, Tables } from '../database/tables.js';

const KEPT_MS = 86_400_000;

/** A process gets a new lease each time that it takes a room. Only the lease in the room's row may write. */
export type Owner = Pick<Tables['rooms'], 'lease' | 'process' | 'address'>;

export const NO_OWNER: Owner = { lease: null, process: null, address: null };

const makeRoomCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** Gives the new room's code. With `waitsFor`, that of the room that already waits for the same, if one does. */
export async function addRoom(
  db: Db,
  stateFor: (code: string) => RoomState,
  options: GivenOptions,
  waitsFor?: string,
): Promise<string> {
  await db
    .deleteFrom('rooms')
    .where('usedAt', '<', Date.now() - KEPT_MS)
    .execute();
  for (;;) {
    const waiting =
      waitsFor &&
      (await db
        .selectFrom('rooms')
        .select('code')
        .where('waitsFor', '=', waitsFor)
        .executeTakeFirst());
    if (waiting) return waiting.code;
    const state = stateFor(makeRoomCode());
    const { code, game, site = null } = state;
    const added = await db
      .insertInto('rooms')
      .values({
        ...{ code, game, site, waitsFor, usedAt: Date.now() },
        state: JSON.stringify(state),
        options: JSON.stringify(options),
      })
      .onConflict((clash) => clash.doNothing())
      .returning('code')
      .executeTakeFirst();
    if (added) return code;
  }
}

export const findRoom = (
  db: Db,
  code: string,
): Promise<(Owner & Pick<Tables['rooms'], 'game' | 'site'>) | undefined> =>
  db
    .selectFrom('rooms')
    .select(['game', 'site', 'lease', 'process', 'address'])
    .where('code', '=', code)
    .executeTakeFirst();

/** False if the owner is no longer the one that was seen. */
export async function changeOwner(
  db: Db,
  code: string,
  seen: Owner['lease'],
  next: Owner,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('rooms')
    .set(next)
    .where('code', '=', code)
    .where('lease', seen ? '=' : 'is', seen)
    .executeTakeFirst();
  return !!numUpdatedRows;
}

export async function readRoom(db: Db, code: string): Promise<StoredRoom> {
  const row = await db
    .selectFrom('rooms')
    .select(['state', 'options', 'deal'])
    .where('code', '=', code)
    .executeTakeFirstOrThrow();
  const state = JSON.parse(row.state) as RoomState;
  const rows = await db
    .selectFrom('roomMoves')
    .select(['match', 'moves'])
    .where('code', '=', code)
    .where('round', '=', state.rounds)
    .orderBy('match')
    .orderBy('first')
    .execute();
  const moves = (state.round?.players ?? []).map((): TimedMove[] => []);
  if (state.round)
    for (const { match, moves: some } of rows)
      moves[match].push(...(JSON.parse(some) as TimedMove[]));
  return {
    state,
    options: JSON.parse(row.options),
    deal: JSON.parse(row.deal ?? 'null') ?? undefined,
    moves,
  };
}
