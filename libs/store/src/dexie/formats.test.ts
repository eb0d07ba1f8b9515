// Files that a released Parlour wrote. They are never edited: every later schema must open them.
import { PORTAL, readBackup } from '#protocol';
import { expect } from '@open-wc/testing';
import { randomSeed } from 'parlour/core';
import { asAdmin, become, claimOf, contentsOf, slotOf, useStores } from '../fixtures/stores.js';
import { openCopy } from '../server/copy.js';

const fixture = async (name) =>
  (await fetch(new URL(`../fixtures/${name}`, import.meta.url))).blob();

/** Makes a database as the browser had it, without Dexie. */
function layDown(name, { version, stores }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name: table, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(table, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

async function holdsWhatWasPlayed(store) {
  await become(store, 'Ada');
  expect((await store.accounts.current()).profile).to.include({
    name: 'Şule Игрок',
    city: 'Köln',
  });
  const data = await store.play.current();
  expect((await data.kept(PORTAL)).settings).to.include({ theme: 'dark' });
  expect(
    (await data.open({ game: 'memory', slot: 'rows=6', holder: 'tab' })).saved.record.moves,
  ).to.have.length(1);
  for (const game of ['memory', 'lines', 'blocks', 'four-pics']) {
    const [{ board }] = await store.scores.boards(game);
    const [first] = (await store.scores.leaders(game, board)).items;
    expect(first).to.include({ name: 'Şule Игрок', checked: true });
    expect((await store.scores.record(first.scoreId)).game).to.equal(game);
  }
  expect(new TextDecoder().decode(await store.plugins.readFile('clicker', 'game.js'))).to.include(
    'acme-clicker',
  );
}

/** Two stores: one opened from a format's database, and one restored from its backup. */
async function bothWays(newStore, format) {
  const name = randomSeed();
  await layDown(name, JSON.parse(await (await fixture(`database-${format}.json`)).text()));
  const [opened, restored] = [newStore({ name }), await asAdmin(newStore())];
  const backup = await readBackup(await fixture(`backup-${format}.json`));
  await restored.backups.restore(backup);
  expect(await contentsOf(opened)).to.deep.equal(await contentsOf(restored));
  return [opened, restored];
}

describe('what the third format stored', () => {
  const newStore = useStores();

  it('opens whole both ways, with its set, its picture and its try', async () => {
    for (const store of await bothWays(newStore, 3)) {
      await holdsWhatWasPlayed(store);
      const [{ id, title, pictures }] = await store.sets.list();
      const [{ player, report }] = await store.sets.tries(id);
      expect([title, player, report.items.length]).to.deep.equal(['Pets', 'Şule Игрок', 3]);
      const picture = await createImageBitmap(await store.sets.readMedia(pictures[0]));
      expect(picture.width).to.equal(2);
    }
  });
});

describe('a server’s copy of the second format', () => {
  it('keeps what it has yet to send', async () => {
    const database = JSON.parse(await (await fixture('database-2.json')).text());
    const rows = [{ userId: 'ada', key: 'score' }];
    database.stores.push({ name: 'outbox', keyPath: ['userId', 'key'], indexes: [], rows });
    const name = randomSeed();
    await layDown(name, database);
    const { db } = openCopy(name);
    expect(await db.outbox.toArray().finally(() => db.delete())).to.deep.equal(rows);
  });
});

describe('what the second format stored', () => {
  const newStore = useStores();

  it('opens whole both ways, with its appended moves and its unchecked round', async () => {
    for (const store of await bothWays(newStore, 2)) {
      await holdsWhatWasPlayed(store);
      const data = await store.play.current();
      const slot = 'cols=4&players=3&reveal-time=200&rows=2';
      const { saved } = await data.open({ game: 'memory', slot, holder: 'tab' });
      expect(saved.record.moves).to.have.length(3);
      expect((await store.play.pending()).map(({ game }) => game)).to.deep.equal(['lines']);
    }
  });
});

describe('what the first format stored', () => {
  const newStore = useStores();

  it('opens whole as a database and as a backup, which hold the same', async () => {
    for (const store of await bothWays(newStore, 1)) await holdsWhatWasPlayed(store);
  });

  it('has its topped-out sprints taken out of the statistics, and its unchecked bests ranked last', async () => {
    const database = JSON.parse(await (await fixture('database-1.json')).text());
    const rowsOf = (table) => database.stores.find(({ name }) => name === table).rows;
    const blocks = rowsOf('scores').find(({ game }) => game === 'blocks');
    const owner = { userId: blocks.userId, game: 'blocks', board: 'sprint' };
    const sprint = { ...blocks, ...owner, order: 'low', unit: 'ms', marks: [] };
    const standing = (userId, score, checked) => ({
      ...owner,
      userId,
      plays: 1,
      mean: score,
      lastAt: 1,
      best: { id: userId, score, at: 1, checked },
      rank: score,
    });
    rowsOf('scores').push(
      { ...sprint, id: 'done', score: 60_000, ranked: true },
      { ...sprint, id: 'out', score: 2000, ranked: false },
      { ...sprint, id: 'hinted', score: 3000, ranked: false, marks: ['hint'] },
      { ...sprint, id: 'merged', userId: 'default-user', score: 1, ranked: true, checked: false },
    );
    rowsOf('records').push({ id: 'hinted', record: { game: 'blocks', marks: ['hint'] } });
    rowsOf('standings').push(
      standing(owner.userId, 60_000, true),
      standing('default-user', 1, false),
    );
    const name = randomSeed();
    await layDown(name, database);

    const store = newStore({ name });
    const result = { ...sprint, score: 3000, unfinished: '0 of 40 rows' };
    for (const { id } of await store.play.pending())
      await store.play.check(id, async () => ({ over: true, result }));
    await become(store, 'Ada');
    const history = await store.scores.history('blocks', 'sprint');
    expect(history.standing).to.include({ plays: 3, mean: 60_000 });
    expect(history.scores.map(({ unfinished }) => unfinished)).to.have.members([
      undefined,
      'Unfinished',
      '0 of 40 rows',
    ]);
    expect(
      (await store.scores.leaders('blocks', 'sprint')).items.map(({ score }) => score),
    ).to.deep.equal([60_000, 1]);
  });

  it('gives back a move that was left in Web Storage, and a round whose slot was cut off', async () => {
    const store = newStore();
    const data = await store.play.current();
    const long = `board=${'x'.repeat(3000)}`;
    const rowIn = (slot) => ({
      userId: 'guest',
      game: 'say',
      slot,
      id: slot[0],
      record: claimOf(1).record,
      at: 1,
    });
    localStorage.setItem(
      `parlour.unsaved ${JSON.stringify([store.db.name, 'guest', 'say', 'a'])}`,
      JSON.stringify(rowIn('a')),
    );
    await store.db.saved.put(rowIn(long.slice(0, 2000)));
    for (const slot of ['a', long])
      expect((await data.open(slotOf(slot))).saved.id).to.equal(slot[0]);
  });

  it('merges as a results file', async () => {
    const report = await (
      await asAdmin(newStore())
    ).merges.merge(await fixture('results-1.json'), async () => undefined);
    expect(report).to.deep.include({ player: 'Ada', added: 4, refused: [] });
  });
});
