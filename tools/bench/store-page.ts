// Runs in the page, on real IndexedDB.
import * as service from '#store';
import { createRandom, type GameRecord } from 'parlour/core';
import { userRow } from '../../libs/store/src/accounts/users.js';
import { restandAll } from '../../libs/store/src/play/standings.js';

const BOARDS = 4;
const SCORES_EACH = 100;

let store: service.Store;
let backup: Blob;

const usernameOf = (number: number): string =>
  `p${String(number).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])}`;

/** Each user has 100 scores on four boards, and the record of one game on each. */
async function fill(users: number, record: GameRecord): Promise<void> {
  store = service.createStore({ name: `bench-${users}` });
  await service.signIn(store, 'admin', 'admin');
  const { db } = store;
  const random = createRandom('scores').below;
  for (let number = 0; number < users; number++) {
    const user = userRow({ username: usernameOf(number), profile: { name: `Player ${number}` } });
    const scores = Array.from({ length: SCORES_EACH }, (_, at): service.Score => ({
      ...{
        id: `${user.id}-${at}`,
        userId: user.id,
        game: 'memory',
        board: `board-${at % BOARDS}`,
        label: 'Board',
        at,
      },
      ...{
        order: 'low',
        unit: 'moves',
        score: 12 + random(500),
        ranked: true,
        checked: true,
        pinned: false,
        marks: [],
      },
    }));
    await db.transaction('rw', db.tables, async () => {
      await db.users.add(user);
      await db.scores.bulkAdd(scores);
      await db.records.bulkAdd(scores.slice(-BOARDS).map(({ id }) => ({ id, record })));
      await restandAll(db, scores);
    });
  }
}

const QUERIES = {
  leaderboard: () => service.leaderboard(store, 'memory', 'board-0'),
  list: async () =>
    service.listUsers(store, {
      board: (await service.boardsOf(store, 'memory'))[0],
      sort: 'descending',
    }),
};

/** The median of many, in milliseconds. */
async function query(name: keyof typeof QUERIES): Promise<number> {
  const times = [];
  for (let count = 0; count < 101; count++) {
    const start = performance.now();
    await QUERIES[name]();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[50];
}

const JOBS = {
  backup: async () => void (backup = await service.writeBackup(store)),
  restore: async () => service.restoreBackup(store, await service.readBackup(backup)),
  async import(users: number) {
    const lines = Array.from(
      { length: users },
      (_, number) => `new${usernameOf(number)},Pupil ${number}`,
    );
    const { rows } = await service.previewUsers(
      store,
      new Blob([['Username,Name', ...lines].join('\r\n')]),
    );
    await service.importUsers(store, rows);
  },
};

const bench = {
  fill,
  query,
  job: (name: keyof typeof JOBS, users: number): Promise<void> => JOBS[name](users),
};

export type StoreBench = typeof bench;

Object.assign(globalThis, { bench });
