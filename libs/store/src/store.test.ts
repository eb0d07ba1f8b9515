import { expect } from '@open-wc/testing';
import { Dexie } from 'dexie';
import { finish, join, refusal, useStores } from './fixtures/stores.js';
import { currentUser, troubleOf } from './index.js';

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

  it('opens again when its connection drops', async () => {
    const store = newStore();
    await join(store, 'Ada');
    store.db.backendDB().close();
    await finish(store, 5);
    expect([(await currentUser(store)).username, await store.db.scores.count()]).to.deep.equal([
      'Ada',
      1,
    ]);
  });
});
