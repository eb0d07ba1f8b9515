import { ParlourError, type GameRecord } from 'parlour/core';
import { currentPlayerId, displayName } from '../accounts/session.js';
import { atomically, ranking, scoresOf, startingWith } from '../database.js';
import { pageOf, PAGE_SIZE, type Page } from '../page.js';
import type { Board, Score, Standing } from '../rows.js';
import type { Store } from '../store.js';

const HISTORY_LENGTH = 50;

type Replayable = { hasRecord: boolean };

export type Place = NonNullable<Standing['best']> &
  Replayable & { place: number; name: string; userId: string };

/** A game's boards that have been played on: the usual ones by name, then the daily ones, newest first. */
export async function boardsOf({ db }: Store, game: string): Promise<Board[]> {
  const boards = await startingWith(db.boards, [game]).toArray();
  return [
    ...boards.filter(({ daily }) => !daily),
    ...boards.filter(({ daily }) => daily).reverse(),
  ];
}

async function withRecords<Item extends { id: string }>(
  { db }: Store,
  items: Item[],
): Promise<(Item & Replayable)[]> {
  // Counted by key, so that no record is read.
  const kept = await Promise.all(items.map(({ id }) => db.records.where({ id }).count()));
  return items.map((item, index) => ({ ...item, hasRecord: kept[index] > 0 }));
}

/** Each player's best, best first. Of equal scores, the earlier one leads. */
export async function leaderboard(
  store: Store,
  game: string,
  board: string,
  page = 0,
): Promise<Page<Place>> {
  const offset = page * PAGE_SIZE;
  const standings = await ranking(store.db, game, board)
    .offset(offset)
    .limit(PAGE_SIZE + 1)
    .toArray();
  const users = await store.db.users.bulkGet(standings.map(({ userId }) => userId));
  const places = standings.flatMap(({ best, userId }, index) =>
    users[index]
      ? { ...best!, userId, place: offset + index + 1, name: displayName(users[index]) }
      : [],
  );
  return pageOf(await withRecords(store, places));
}

/** The current player's latest scores on a board, newest first, with the sum of them all. */
export async function historyOf(
  store: Store,
  game: string,
  board: string,
): Promise<{ scores: (Score & Replayable)[]; standing?: Standing }> {
  const userId = await currentPlayerId(store);
  const scores = await scoresOf(store.db, userId, game, board).reverse().toArray();
  const standing = await store.db.standings.get([userId, game, board]);
  // Older ones stay in sight while they are pinned or the best.
  const shown = scores.filter(
    ({ id, pinned }, index) => index < HISTORY_LENGTH || pinned || id === standing?.best?.id,
  );
  return { scores: await withRecords(store, shown), standing };
}

/** Anyone on the device may watch a score's record. */
export async function recordOf({ db }: Store, scoreId: string): Promise<GameRecord | undefined> {
  return (await db.records.get(scoreId))?.record;
}

/** A pinned score keeps its record for good. */
export function pinScore(store: Store, id: string, pinned: boolean): Promise<void> {
  const { db } = store;
  return atomically(db, async () => {
    if ((await db.scores.get(id))?.userId !== (await currentPlayerId(store))) {
      throw new ParlourError('forbidden', 'Only its player can pin a score.');
    }
    await db.scores.update(id, { pinned });
  });
}
