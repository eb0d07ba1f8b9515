import { expect, waitUntil } from '@open-wc/testing';
import { Dexie } from 'dexie';
import { finish, join, refusal, useStores } from '../fixtures/stores.js';
import { troubleOf } from '../index.js';

describe('the database', () => {
  const newStore = useStores();

  it('lets a newer schema upgrade it from another tab, says so, and loses nothing', async () => {
    let told = false;
    const store = newStore({ outdated: () => (told = true) });
    await finish(store, 5);
    const newer = new Dexie(store.db.name);
    const tables = store.db.tables.map(({ name, schema }) => [
      name,
      [schema.primKey, ...schema.indexes].map(({ src }) => src).join(),
    ]);
    newer.version(store.db.verno + 1).stores({ ...Object.fromEntries(tables), added: 'id' });
    expect(await newer.table('scores').count()).to.equal(1);
    newer.close();
    expect(told).to.equal(true);
    expect(troubleOf(await refusal(finish(store, 6)))).to.exist;
  });

  for (const [kind, change] of [
    ['has more tables', { added: 'id' }],
    ['lacks one of its tables', { pending: null }],
  ]) {
    it(`leaves a newer database that ${kind} as it is`, async () => {
      const first = newStore();
      await finish(first, 5);
      first.db.close();
      const { db: newer } = newStore({ name: first.db.name });
      newer.version(first.db.verno + 1).stores(change);
      const version = (await newer.open()).backendDB().version;
      newer.close();

      const old = newStore({ name: first.db.name });
      for (const score of [6, 7])
        expect(troubleOf(await refusal(finish(old, score)))).to.equal('outdated');
      await newer.open();
      expect([newer.backendDB().version, await newer.scores.count()]).to.deep.equal([version, 1]);
    });
  }

  it('fails its calls while the browser does not answer, and works once it does', async () => {
    const store = newStore();
    // Opening waits behind a deletion, which waits for this connection to close.
    const holder = indexedDB.open(store.db.name, 1);
    await new Promise((resolve) => (holder.onsuccess = resolve));
    indexedDB.deleteDatabase(store.db.name);
    const error = await refusal(finish(store, 5)).finally(() => holder.result.close());
    expect(troubleOf(error)).to.equal('unavailable');
    await waitUntil(() => store.db.backendDB(), 'the late answer', { timeout: 20_000 });
    await finish(store, 6);
    expect(await store.db.scores.count()).to.equal(1);
  });

  it('opens again when its connection drops', async () => {
    const store = newStore();
    await join(store, 'Ada');
    store.db.backendDB().close();
    await finish(store, 5);
    expect([
      (await store.accounts.current()).username,
      await store.db.scores.count(),
    ]).to.deep.equal(['Ada', 1]);
  });
});
