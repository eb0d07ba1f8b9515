// Runs in the page, on real IndexedDB.
import { readBackup, type Score } from '#protocol';
import { createRandom, type GameRecord } from 'parlour/core';
import { userRow } from '../../libs/store/src/dexie/accounts/users.js';
import { updateStandings } from '../../libs/store/src/dexie/play/standings.js';
import * as service from '#store';

const BOARDS = 4;
const SCORES_EACH = 100;

let store: ReturnType<typeof service.createDexieStore>;
let backup: Blob;

const usernameOf = (number: number): string =>
  `p${String(number).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])}`;

/** Each user has 100 scores on four boards, and the record of one game on each. */
async function fill(users: number, record: GameRecord): Promise<void> {
  store = service.createDexieStore({ name: `bench-${users}` });
  await store.accounts.signIn('admin', 'admin');
  const { db } = store;
  const random = createRandom('scores').below;
  for (let number = 0; number < users; number++) {
    const user = userRow({ username: usernameOf(number), profile: { name: `Player ${number}` } });
    const scores = Array.from({ length: SCORES_EACH }, (_, at): Score => ({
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
      await updateStandings(db, scores);
    });
  }
}

const QUERIES = {
  leaderboard: () => store.scores.leaders('memory', 'board-0'),
  list: async () =>
    store.users.list({
      board: (await store.scores.boards('memory'))[0],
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
  backup: async () => void (backup = await store.backups.write()),
  restore: async () => store.backups.restore!(await readBackup(backup)),
  async import(users: number) {
    const lines = Array.from(
      { length: users },
      (_, number) => `new${usernameOf(number)},Pupil ${number}`,
    );
    const { rows } = await service.previewUsers(
      store,
      await service.readClassList(new Blob([['Username,Name', ...lines].join('\r\n')])),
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
