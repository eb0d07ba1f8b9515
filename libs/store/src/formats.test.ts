// Files that a released Parlour wrote. They are never edited: every later schema must open them.
import { expect } from '@open-wc/testing';
import { randomSeed } from 'parlour/core';
import { asAdmin, become, contentsOf, useStores } from './fixtures/stores.js';
import * as service from './index.js';

const fixture = async (name) =>
  (await fetch(new URL(`./fixtures/${name}`, import.meta.url))).blob();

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
  expect((await service.currentUser(store)).profile).to.include({
    name: 'Şule Игрок',
    city: 'Köln',
  });
  const desk = await service.openDesk(store);
  expect((await desk.kept(service.PORTAL)).settings).to.include({ theme: 'dark' });
  expect((await desk.saved('memory', 'rows=6')).record.moves).to.have.length(1);
  for (const game of ['memory', 'lines', 'blocks', 'four-pics']) {
    const [{ board }] = await service.boardsOf(store, game);
    const [first] = (await service.leaderboard(store, game, board)).items;
    expect(first).to.include({ name: 'Şule Игрок', checked: true });
    expect((await service.recordOf(store, first.id)).game).to.equal(game);
  }
  expect(
    new TextDecoder().decode(await service.readPluginFile(store, 'clicker', 'game.js')),
  ).to.include('acme-clicker');
}

describe('what the first format stored', () => {
  const newStore = useStores();

  it('opens whole as a database and as a backup, which hold the same', async () => {
    const name = randomSeed();
    await layDown(name, JSON.parse(await (await fixture('database-1.json')).text()));
    const [opened, restored] = [newStore({ name }), await asAdmin(newStore())];
    await service.restoreBackup(restored, await service.readBackup(await fixture('backup-1.json')));
    await holdsWhatWasPlayed(opened);
    await holdsWhatWasPlayed(restored);
    expect(await contentsOf(opened)).to.deep.equal(await contentsOf(restored));
  });

  it('merges as a results file', async () => {
    const report = await service.mergeResults(
      await asAdmin(newStore()),
      await fixture('results-1.json'),
      async () => undefined,
    );
    expect(report).to.deep.include({ player: 'Ada', added: 4, refused: [] });
  });
});
