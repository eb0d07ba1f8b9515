// What every store does, whoever keeps its data.
import { until } from '#testing';
import { expect } from '@open-wc/testing';
import { calendarDate } from 'parlour/core';
import { installSay, SERVER_ADMIN, useServer } from './fixtures/servers.js';
import {
  asAdmin,
  become,
  claimOf,
  finish,
  join,
  PASSWORD,
  refusal,
  slotOf,
  useStores,
} from './fixtures/stores.js';
import {
  exportScoresCsv,
  exportUsersCsv,
  forgetMadePasswords,
  importUsers,
  madePasswords,
  previewUsers,
  readClassList,
  renewPasswords,
  watch,
} from './index.js';

for (const [kind, use, admit] of [
  ['in a browser', useStores, asAdmin],
  ['on a server', useServer, (store) => store.accounts.signIn(...SERVER_ADMIN)],
]) {
  describe(`a store ${kind}`, () => {
    const newStore = use();
    let store;
    beforeEach(async () => {
      store = newStore();
      await admit(store);
      await store.users.setSignUpPolicy?.('open');
      await installSay(store);
    });
    afterEach(forgetMadePasswords);

    const play = (...given) => finish(store, ...given).finally(() => store.outbox?.send());
    const codeOf = async (call) => (await refusal(call)).code;
    const idOf = async (search) => (await store.users.list({ search })).items[0].id;

    it('signs up, out and in, and names the field of a refusal', async () => {
      const { accounts } = store;
      await accounts.signOut();
      for (const [details, code] of [
        [{ username: 'r2d2' }, 'username'],
        [{ username: 'ADMIN' }, 'username'],
        [{ password: 'seven77' }, 'password'],
        [{ profile: { city: 'x'.repeat(201) } }, 'city'],
        [{ profile: { email: 'nobody' } }, 'email'],
      ])
        expect(
          await codeOf(accounts.signUp({ username: 'Ada', password: PASSWORD, ...details })),
        ).to.equal(code);
      await accounts.signUp({
        username: 'Ada',
        password: PASSWORD,
        role: 'admin',
        profile: { city: 'Köln' },
      });
      await accounts.updateProfile({ name: ' Şule Игрок ' });
      expect(await codeOf(accounts.changePassword('wrong', 'another one'))).to.equal('current');
      await accounts.changePassword(PASSWORD, 'caf\u00e9 noir');
      await accounts.signOut();
      expect(await accounts.current()).to.equal(undefined);
      const [noName, oldPassword] = [
        await refusal(become(store, 'Bo')),
        await refusal(become(store, 'Ada')),
      ];
      expect([noName.code, noName.message]).to.deep.equal([oldPassword.code, oldPassword.message]);
      await accounts.signIn('ADA', 'cafe\u0301 noir');
      const { username, role, profile } = await accounts.current();
      expect([username, role, profile.name, profile.city]).to.deep.equal([
        'Ada',
        'user',
        'Şule Игрок',
        'Köln',
      ]);
    });

    it('refuses a user what is an admin’s, and keeps its last admin', async () => {
      const { users, plugins, backups, accounts } = store;
      const { id } = await accounts.current();
      for (const call of [
        () => users.remove(id),
        () => users.update(id, { role: 'user' }),
        () => accounts.deleteOwn(),
      ])
        expect(await codeOf(call())).to.equal('last-admin');
      await join(store, 'Ada');
      for (const call of [
        () => users.list(),
        () => users.add({ username: 'Bo', password: PASSWORD }),
        () => users.update(id, { password: PASSWORD }),
        () => users.remove(id),
        () => users.holdingsOf(id),
        () => users.match([]),
        () => renewPasswords(store, [{ id }]),
        () => exportScoresCsv(store),
        () => installSay(store),
        () => plugins.remove('say', false),
        () => backups.write(),
      ])
        expect(await codeOf(call()), String(call)).to.equal('forbidden');
    });

    it('ranks each player’s best, the earlier of equals first, and lists users by it', async () => {
      for (const [name, ...scores] of [
        ['Ada', 5, 9],
        ['Bo', 9],
        ['Cy', 12, 3],
      ]) {
        await join(store, name, name === 'Cy' ? { name: 'Şy Roy' } : {});
        for (const score of scores) await play(score);
      }
      await play(99, { seed: 'chosen' });
      const { items } = await store.scores.leaders('say', 'high');
      expect(items.map(({ rank, name, score, own }) => [rank, name, score, own])).to.deep.equal([
        [1, 'Şy Roy', 12, true],
        [2, 'Ada', 9, false],
        [3, 'Bo', 9, false],
      ]);
      expect((await store.scores.record(items[0].scoreId)).moves[0][1]).to.equal('12');
      await admit(store);
      const [board] = await store.scores.boards('say');
      const names = async (query) =>
        (await store.users.list({ board, ...query })).items.map(({ username }) => username);
      expect((await names({ sort: 'descending' }))[0]).to.equal('Cy');
      expect((await names({ sort: 'ascending' })).slice(2, 4)).to.deep.equal(['Cy', 'admin']);
      expect([await names({ search: 'sy RO' }), await names({ search: 'oy' })]).to.deep.equal([
        ['Cy'],
        [],
      ]);
      expect((await (await exportScoresCsv(store)).text()).trim().split('\n')).to.have.length(7);
    });

    it('keeps a player’s things through signing out, apart from anyone else’s', async () => {
      await join(store, 'Ada');
      const data = await store.play.current();
      await data.keepSettings('say', { order: 'low' });
      await data.update('say', () => ({ progress: { solved: 3 } }));
      const round = claimOf(4);
      await data.save(slotOf('a=1'), round);
      const { id } = await play(7);
      await store.scores.pin(id, true);
      await play(1, { daily: calendarDate() });
      expect((await play(2, { daily: calendarDate() })).ranked).to.equal(false);

      await join(store, 'Bo');
      const other = await store.play.current();
      expect([(await other.kept('say')).settings, await other.open(slotOf('a=1'))]).to.deep.equal([
        {},
        {},
      ]);
      await become(store, 'Ada');
      const again = await store.play.current();
      expect(await again.kept('say')).to.deep.include({
        settings: { order: 'low' },
        progress: { solved: 3 },
      });
      expect((await again.open(slotOf('a=1'))).saved).to.deep.equal({
        id: round.id,
        record: round.record,
      });
      const { scores, standing } = await store.scores.history('say', 'high');
      expect([scores.length, standing.best.score]).to.deep.equal([1, 7]);
      expect(scores[0]).to.include({ pinned: true, hasRecord: true });
      expect(await store.scores.shelf('say')).to.include({
        continueSlot: 'a=1',
        dailyDone: true,
        streak: 1,
      });
      const exported = JSON.parse(await (await store.accounts.exportData(true)).text());
      expect([
        exported.scores.length,
        exported.saved.length,
        !!exported.scores[0].record,
      ]).to.deep.equal([3, 1, true]);
    });

    it('gives a new account this visit’s guest scores, and deletes a user with theirs', async () => {
      await store.accounts.signOut();
      await play(50);
      await new Promise((resolve) => setTimeout(resolve, 5));
      const since = Date.now();
      await play(8);
      await join(store, 'Ada');
      expect(await store.scores.countGuests(since)).to.equal(1);
      await store.scores.claimGuests(since);
      await store.outbox?.send();
      const leaders = async () =>
        (await store.scores.leaders('say', 'high')).items.map(({ score }) => score);
      expect(await leaders()).to.deep.equal([8]);
      await admit(store);
      const id = await idOf('ada');
      expect(await store.users.holdingsOf(id)).to.deep.equal({ scores: 1, savedGames: 0, sets: 0 });
      await store.users.remove(id);
      expect(await leaders()).to.deep.equal([]);
    });

    it('imports a class list once, all or nothing, and shows made passwords while they work', async () => {
      const list = await readClassList(new Blob(['ID,Name\n1024,María García\n1025,Bo Li']));
      const [{ rows }, stale] = [await previewUsers(store, list), await previewUsers(store, list)];
      expect(await importUsers(store, rows)).to.deep.equal({ added: 2, completed: 0 });
      expect(await codeOf(importUsers(store, stale.rows))).to.equal('username');
      expect(
        (await previewUsers(store, list)).rows.map(({ account }) => account.name),
      ).to.deep.equal(['María García', 'Bo Li']);
      expect(await (await exportUsersCsv(store)).text()).to.match(
        /mariagarcia,user,María García,.*1024/,
      );
      await renewPasswords(store, [{ id: await idOf('boli'), username: 'boli', name: '' }]);
      const made = await madePasswords(store);
      expect(made.map(({ username }) => username)).to.deep.equal(['mariagarcia', 'boli']);
      for (const { username, password } of made) await store.accounts.signIn(username, password);
    });

    it('updates, disables and removes a plugin, with or without its scores', async () => {
      const { plugins, scores } = store;
      await play(5);
      await plugins.readFile('say', 'game.js');
      await plugins.enable('say', false);
      await installSay(store, '2');
      expect(
        (await plugins.installed()).map(({ enabled, manifest }) => [enabled, manifest.version]),
      ).to.deep.equal([[false, '2']]);
      expect(new TextDecoder().decode(await plugins.readFile('say', 'game.js'))).to.equal('// 2');
      await plugins.remove('say', true);
      expect([await plugins.installed(), await plugins.readFile('say', 'game.js')]).to.deep.equal([
        [],
        undefined,
      ]);
      await installSay(store);
      expect((await scores.leaders('say', 'high')).items).to.have.length(1);
      await plugins.remove('say', false);
      expect((await scores.leaders('say', 'high')).items).to.have.length(0);
    });

    it('keeps a watched query up to date', async () => {
      let [leaders, users] = [];
      const fail = (error) => expect.fail(error);
      const stops = [
        watch(
          () => store.scores.leaders('say', 'high'),
          ({ items }) => (leaders = items.length),
          fail,
        ),
        watch(
          () => store.users.list({ search: 'ada' }),
          ({ items }) => (users = items.length),
          fail,
        ),
      ];
      await until(() => leaders === 0 && users === 0);
      await finish(store, 5);
      await until(() => leaders === 1);
      await store.users.add({ username: 'Ada', password: PASSWORD });
      await until(() => users === 1);
      for (const stop of stops) stop();
    });
  });
}
