import { expect } from '@open-wc/testing';
import {
  asAdmin,
  claimOf,
  contentsOf,
  finish,
  join,
  PASSWORD,
  refusal,
  useStores,
  verify,
} from '../fixtures/stores.js';
import * as service from '../index.js';

const { addUser, boardsOf, currentUser, deleteUser, listUsers, openDesk, updateUser } = service;

describe('the admin’s functions', () => {
  const newStore = useStores();
  const names = async (store, query) =>
    (await listUsers(store, query)).items.map(({ username }) => username);

  it('are each refused to a User and to a guest, and change nothing', async () => {
    const store = await asAdmin(newStore());
    const backup = await service.readBackup(await service.writeBackup(store));
    await join(store, 'Ada');
    const { id } = await currentUser(store);
    const results = await service.exportOwnData(store);
    const before = await contentsOf(store);
    const calls = {
      addUser: [{ username: 'Bo', password: PASSWORD }],
      updateUser: [id, { role: 'admin' }],
      deleteUser: ['default-user'],
      holdingsOf: ['default-user'],
      listUsers: [],
      exportUsersCsv: [],
      exportScoresCsv: [],
      previewUsers: [new Blob(['username\nBo'])],
      importUsers: [[]],
      writeBackup: [],
      restoreBackup: [backup],
      mergeResults: [results, verify],
      installPlugin: [{ id: 'x', manifest: {}, source: '' }, new Map()],
      enablePlugin: ['x', false],
      removePlugin: ['x', false],
    };
    for (const caller of ['a User', 'a guest']) {
      for (const [name, given] of Object.entries(calls)) {
        expect(
          (await refusal(service[name](store, ...given))).code,
          `${name} by ${caller}`,
        ).to.equal('forbidden');
      }
      await service.signOut(store);
    }
    expect(await contentsOf(store)).to.deep.equal(before);
  });

  it('keep the last admin', async () => {
    const store = await asAdmin(newStore());
    for (const attempt of [
      () => deleteUser(store, 'default-admin'),
      () => updateUser(store, 'default-admin', { role: 'user' }),
      () => service.deleteOwnAccount(store),
    ]) {
      expect((await refusal(attempt())).code).to.equal('last-admin');
    }
    await addUser(store, { username: 'Ada', password: PASSWORD, role: 'admin' });
    await deleteUser(store, 'default-admin');
    expect(await currentUser(store)).to.equal(undefined);
  });

  it('delete a user with all that is theirs, and nothing of anyone else’s', async () => {
    const store = await asAdmin(newStore());
    await finish(store, 1, { daily: '2030-01-01' });
    const before = await contentsOf(store);
    await join(store, 'Ada');
    const [{ id }, desk] = [await currentUser(store), await openDesk(store)];
    await finish(store, 2, { daily: '2030-01-01' });
    await desk.keep('say', { settings: { order: 'low' } });
    await desk.save('say', '', claimOf(3));
    expect(await service.holdingsOf(store, id)).to.deep.equal({ scores: 1, savedGames: 1 });
    await deleteUser(await asAdmin(store), id);
    expect((await refusal(desk.finish(claimOf(4), verify))).code).to.equal('gone');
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
      const [board] = await boardsOf(await asAdmin(store), 'say');
      const all = async (sort) => [
        ...(await names(store, { board, sort })),
        ...(await names(store, { board, sort, page: 1 })),
      ];
      expect(await all('ascending')).to.deep.equal([...players, 'admin', 'user']);
      expect(await all('descending')).to.deep.equal([...players.toReversed(), 'admin', 'user']);
    });
  }
});
