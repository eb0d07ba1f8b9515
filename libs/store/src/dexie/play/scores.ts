import { displayName, PAGE_SIZE, pageOf, type Board, type Page, type Place } from '#protocol';
import { ensure, phrase, type GameRecord } from 'parlour/core';
import type { History } from '../../store.js';
import { currentPlayerId } from '../accounts/session.js';
import { atomically, ranking, scoresOf, startingWith } from '../database.js';
import type { Local } from '../local.js';

const HISTORY_LENGTH = 50;

export const inListOrder = (boards: Board[]): Board[] => {
  const byName = boards.toSorted((a, b) => a.board.localeCompare(b.board, 'en', { numeric: true }));
  return [
    ...byName.filter(({ daily }) => !daily),
    ...byName.filter(({ daily }) => daily).reverse(),
  ];
};

export async function boardsOf({ db }: Local, game: string): Promise<Board[]> {
  return inListOrder(await startingWith(db.boards, [game]).toArray());
}

/** A server's copy knows of records that only the server has. */
export async function withRecords<Item extends { id: string }>(
  { db }: Local,
  items: Item[],
): Promise<(Item & { hasRecord: boolean })[]> {
  // Counted by key, so that no record is read.
  const kept = await Promise.all(items.map(({ id }) => db.records.where({ id }).count()));
  return items.map((item, index) => ({ hasRecord: kept[index] > 0, ...item }));
}

export async function leaderboard(
  local: Local,
  game: string,
  board: string,
  page = 0,
): Promise<Page<Place>> {
  const offset = page * PAGE_SIZE;
  const standings = await ranking(local.db, game, board)
    .offset(offset)
    .limit(PAGE_SIZE + 1)
    .toArray();
  const users = await local.db.users.bulkGet(standings.map(({ userId }) => userId));
  const bests = await withRecords(
    local,
    standings.map(({ best }) => best!),
  );
  const playerId = await currentPlayerId(local);
  return pageOf(
    bests.flatMap(({ id, hasRecord, ...best }, at): Place | [] => {
      const user = users[at];
      if (!user) return [];
      const place = { rank: offset + at + 1, name: displayName(user), own: user.id === playerId };
      return { ...best, ...place, ...(hasRecord && { scoreId: id }) };
    }),
  );
}

export async function historyOf(local: Local, game: string, board: string): Promise<History> {
  const userId = await currentPlayerId(local);
  const scores = await scoresOf(local.db, userId, game, board).reverse().toArray();
  const standing = await local.db.standings.get([userId, game, board]);
  // Older ones stay in sight while they are pinned or the best.
  const shown = scores.filter(
    ({ id, pinned }, index) => index < HISTORY_LENGTH || pinned || id === standing?.best?.id,
  );
  return { scores: await withRecords(local, shown), standing };
}

export async function countPending(local: Local, game: string): Promise<number> {
  const own = local.db.pending.where({ userId: await currentPlayerId(local) });
  return own.filter((round) => round.game === game).count();
}

export async function recordOf({ db }: Local, scoreId: string): Promise<GameRecord | undefined> {
  return (await db.records.get(scoreId))?.record;
}

export function pinScore(local: Local, id: string, pinned: boolean): Promise<void> {
  const { db } = local;
  return atomically(db, ['device', 'users', 'scores'], async () => {
    const [score, userId] = [await db.scores.get(id), await currentPlayerId(local)];
    ensure(score?.userId === userId, phrase('Only its player can pin a score.'), 'forbidden');
    await db.scores.update(id, { pinned });
    await db.noteChange?.({ kind: 'pin', userId, game: score.game, id });
  });
}
