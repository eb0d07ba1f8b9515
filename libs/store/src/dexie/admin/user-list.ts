import {
  PAGE_SIZE,
  pageOf,
  searchWords,
  type Board,
  type ListedUser,
  type Page,
  type User,
} from '#protocol';
import type { UserQuery } from '../../store.js';
import { accountOf, requireAdmin } from '../accounts/session.js';
import { ranking, type Database } from '../database.js';
import type { Local } from '../local.js';

async function withBests(db: Database, users: User[], board?: Board): Promise<ListedUser[]> {
  const standings = board
    ? await db.standings.bulkGet(users.map(({ id }) => [id, board.game, board.board]))
    : [];
  return users.map((user, index) => ({
    ...accountOf(user),
    hasPassword: !!user.password,
    schoolId: user.schoolId,
    schoolLogin: user.schoolLogin,
    best: standings[index]?.best?.score,
  }));
}

async function found(
  db: Database,
  words: string[],
  { board, sort }: UserQuery,
): Promise<ListedUser[]> {
  const longest = words.reduce((a, b) => (b.length > a.length ? b : a));
  const candidates = await db.users.where('words').startsWith(longest).distinct().sortBy('key');
  const matches = candidates.filter((user) =>
    words.every((word) => user.words.some((own) => own.startsWith(word))),
  );
  const listed = await withBests(db, matches, board);
  if (!sort) return listed;
  const sign = sort === 'ascending' ? 1 : -1;
  const scored = listed
    .filter(({ best }) => best !== undefined)
    .sort((a, b) => sign * (a.best! - b.best!));
  return [...scored, ...listed.filter(({ best }) => best === undefined)];
}

async function byScore(
  db: Database,
  board: Board,
  ascending: boolean,
  offset: number,
): Promise<User[]> {
  const ranked = (): ReturnType<typeof ranking> => ranking(db, board.game, board.board);
  const inOrder = ascending === (board.order === 'low') ? ranked() : ranked().reverse();
  const keys = (await inOrder
    .offset(offset)
    .limit(PAGE_SIZE + 1)
    .primaryKeys()) as string[][];
  const users = (await db.users.bulkGet(keys.map(([id]) => id))) as User[];
  if (users.length > PAGE_SIZE) return users;

  const scored = new Set(((await ranked().primaryKeys()) as string[][]).map(([id]) => id));
  const others = db.users.orderBy('key').filter(({ id }) => !scored.has(id));
  return [
    ...users,
    ...(await others
      .offset(Math.max(0, offset - scored.size))
      .limit(PAGE_SIZE + 1 - users.length)
      .toArray()),
  ];
}

export async function listUsers(local: Local, query: UserQuery = {}): Promise<Page<ListedUser>> {
  await requireAdmin(local);
  const { db } = local;
  const { search = '', board, sort, page = 0 } = query;
  const offset = page * PAGE_SIZE;
  const words = searchWords(search);
  if (search.trim())
    return pageOf(words.length ? (await found(db, words, query)).slice(offset) : []);
  const users =
    board && sort
      ? await byScore(db, board, sort === 'ascending', offset)
      : await db.users
          .orderBy('key')
          .offset(offset)
          .limit(PAGE_SIZE + 1)
          .toArray();
  return pageOf(await withBests(db, users, board));
}

export async function allUsers(local: Local): Promise<ListedUser[]> {
  await requireAdmin(local);
  return withBests(local.db, await local.db.users.orderBy('key').toArray());
}
