import { readBackup } from '#protocol';
import { expect } from '@open-wc/testing';
import {
  asAdmin,
  claimOf,
  contentsOf,
  finish,
  join,
  PASSWORD,
  refusal,
  slotOf,
  useStores,
  verify,
} from '../../fixtures/stores.js';
import {
  exportScoresCsv,
  exportUsersCsv,
  importUsers,
  madePasswords,
  previewUsers,
  readClassList,
  renewPasswords,
} from '../../index.js';

describe('the admin’s functions', () => {
  const newStore = useStores();
  const names = async (store, query) =>
    (await store.users.list(query)).items.map(({ username }) => username);

  it('are each refused to a User and to a guest, and change nothing', async () => {
    const store = await asAdmin(newStore());
    const backup = await readBackup(await store.backups.write());
    await join(store, 'Ada');
    const { id } = await store.accounts.current();
    const results = await store.accounts.exportData();
    const before = await contentsOf(store);
    const { users, backups, merges, plugins } = store;
    const list = await readClassList(new Blob(['username\nBo']));
    const calls = [
      () => users.add({ username: 'Bo', password: PASSWORD }),
      () => users.update(id, { role: 'admin' }),
      () => users.remove('default-user'),
      () => users.holdingsOf('default-user'),
      () => users.list(),
      () => exportUsersCsv(store),
      () => exportScoresCsv(store),
      () => previewUsers(store, list),
      () => renewPasswords(store, [{ id }]),
      () => madePasswords(store),
      () => importUsers(store, []),
      () => merges.preview([]),
      () => merges.merge(results, verify),
      () => backups.write(),
      () => backups.restore(backup),
      () => plugins.install({ id: 'x', manifest: {}, source: '' }, new Map()),
      () => plugins.enable('x', false),
      () => plugins.remove('x', false),
    ];
    for (const caller of ['a User', 'a guest']) {
      for (const call of calls)
        expect((await refusal(call())).code, `${call} by ${caller}`).to.equal('forbidden');
      await store.accounts.signOut();
    }
    expect(await contentsOf(store)).to.deep.equal(before);
  });

  it('keep the last admin', async () => {
    const store = await asAdmin(newStore());
    for (const attempt of [
      () => store.users.remove('default-admin'),
      () => store.users.update('default-admin', { role: 'user' }),
      () => store.accounts.deleteOwn(),
    ]) {
      expect((await refusal(attempt())).code).to.equal('last-admin');
    }
    await store.users.add({ username: 'Ada', password: PASSWORD, role: 'admin' });
    await store.users.remove('default-admin');
    expect(await store.accounts.current()).to.equal(undefined);
  });

  it('delete a user with all that is theirs, and nothing of anyone else’s', async () => {
    const store = await asAdmin(newStore());
    await finish(store, 1, { daily: '2030-01-01' });
    const before = await contentsOf(store);
    await join(store, 'Ada');
    const [{ id }, data] = [await store.accounts.current(), await store.play.current()];
    await finish(store, 2, { daily: '2030-01-01' });
    await data.keepSettings('say', { order: 'low' });
    await data.save(slotOf(), claimOf(3));
    await data.finish(slotOf(), claimOf(5));
    expect(await store.users.holdingsOf(id)).to.deep.equal({ scores: 1, savedGames: 1, sets: 0 });
    await (await asAdmin(store)).users.remove(id);
    expect((await refusal(data.finish(slotOf(), claimOf(4)))).code).to.equal('gone');
    expect(await contentsOf(store)).to.deep.equal(before);
  });

  it('search by the start of any word, whatever its case or accents', async () => {
    const store = newStore();
    await join(store, 'Ada', { name: 'Şule Игрок', city: 'Ankara' });
    await asAdmin(store);
    expect(await names(store, { search: 'sul ИГР' })).to.deep.equal(['Ada']);
    expect(await names(store, { search: 'ad' })).to.deep.equal(['Ada', 'admin']);
    expect(await names(store, { search: 'kara' })).to.deep.equal([]);
  });

  for (const order of ['high', 'low']) {
    it(`sort by best score both ways and across pages, where ${order} is better, with the scoreless last`, async () => {
      const store = newStore();
      const players = [...'abcdefghijklmnopqrstuvw'];
      for (const [index, name] of players.entries()) {
        await join(store, name);
        await finish(store, index * 5, { options: { order } });
      }
      const [board] = await (await asAdmin(store)).scores.boards('say');
      const all = async (sort) => [
        ...(await names(store, { board, sort })),
        ...(await names(store, { board, sort, page: 1 })),
      ];
      expect(await all('ascending')).to.deep.equal([...players, 'admin', 'user']);
      expect(await all('descending')).to.deep.equal([...players.toReversed(), 'admin', 'user']);
    });
  }
});
