import { readBackup } from '#protocol';
import { expect } from '@open-wc/testing';
import {
  asAdmin,
  become,
  finish,
  join,
  PASSWORD,
  refusal,
  useStores,
} from '../../fixtures/stores.js';
import { madePasswords, renewPasswords } from '../../index.js';

describe('accounts', () => {
  const newStore = useStores();

  it('start with admin and user, whose passwords are their names', async () => {
    const store = newStore();
    expect((await store.accounts.hints()).defaults).to.deep.equal(['admin', 'user']);
    for (const name of ['admin', 'user']) {
      await store.accounts.signIn(name.toUpperCase(), name);
      expect(await store.accounts.current()).to.include({
        username: name,
        role: name,
        defaultPassword: true,
      });
    }
  });

  it('never bring back a default account that was changed or deleted', async () => {
    const store = await asAdmin(newStore());
    await store.users.remove('default-user');
    await store.accounts.changePassword('admin', PASSWORD);
    store.db.close();
    const reopened = newStore({ name: store.db.name });
    expect((await reopened.accounts.hints()).defaults).to.deep.equal([]);
    expect(await reopened.db.users.count()).to.equal(1);
  });

  it('offer no name at sign-in whose account is gone', async () => {
    const store = newStore();
    const backup = await readBackup(await (await asAdmin(store)).backups.write());
    for (const remove of [
      () => store.accounts.deleteOwn(),
      async () => (await asAdmin(store)).backups.restore(backup),
    ]) {
      await join(store, 'Ada');
      expect((await store.accounts.hints()).lastUsername).to.equal('Ada');
      await remove();
      expect((await store.accounts.hints()).lastUsername).to.equal('');
    }
  });

  it('end a wait when an admin makes the account or gives it a password', async () => {
    const store = newStore();
    const id = async () => (await store.db.users.get({ key: 'ada' })).id;
    for (const reset of [
      () => store.users.add({ username: 'Ada', password: PASSWORD }),
      async () => store.users.update(await id(), { password: PASSWORD }),
      async () => renewPasswords(store, [{ id: await id() }]),
    ]) {
      for (let tries = 0; tries < 3; tries++) await refusal(store.accounts.signIn('Ada', 'wrong'));
      expect((await refusal(store.accounts.signIn('Ada', 'wrong'))).code).to.equal('wait');
      await asAdmin(store);
      await reset();
      await store.accounts.signIn('Ada', (await madePasswords(store))[0]?.password ?? PASSWORD);
    }
  });

  it('keep a salted hash with its parameters, of 600,000 rounds, and never show it', async () => {
    const store = newStore({ rounds: undefined });
    await join(store, 'Ada');
    await join(store, 'Bo');
    const [ada, bo] = await store.db.users.where('key').anyOf('ada', 'bo').toArray();
    expect(ada.password).to.include({ algorithm: 'PBKDF2-HMAC-SHA-256', rounds: 600_000 });
    expect(ada.password.hash).not.to.equal(bo.password.hash);
    expect(JSON.stringify(ada)).not.to.include(PASSWORD);
    expect(await store.accounts.current()).not.to.have.property('password');
  });

  it('refuse a bad sign-up, naming the field, and always make a User', async () => {
    const store = newStore();
    for (const [details, code, words] of [
      [{ username: 'r2d2' }, 'username', 'only the letters'],
      [{ username: 'Zoë' }, 'username', 'only the letters'],
      [{ username: 'ADMIN' }, 'username', 'taken'],
      [{ password: 'seven77' }, 'password', '8 characters'],
      [{ profile: { city: 'x'.repeat(201) } }, 'city', 'at most 200'],
      [{ profile: { email: 'nobody' } }, 'email', 'looks like'],
    ]) {
      const error = await refusal(
        store.accounts.signUp({ username: 'Ada', password: PASSWORD, ...details }),
      );
      expect([error.code, error.message.includes(words)], error.message).to.deep.equal([
        code,
        true,
      ]);
    }
    await store.accounts.signUp({ username: 'Ada', password: PASSWORD, role: 'admin' });
    expect((await store.accounts.current()).role).to.equal('user');
  });

  it('say the same for a wrong name as for a wrong password, and remember only a name that got in', async () => {
    const store = newStore();
    await join(store, 'Ada');
    await store.accounts.signOut();
    const [noName, noPassword] = [
      await refusal(become(store, 'Bo')),
      await refusal(store.accounts.signIn('Ada', 'wrong')),
    ];
    expect(noName.message).to.equal(noPassword.message);
    expect((await store.accounts.hints()).lastUsername).to.equal('Ada');
    expect(await store.accounts.current()).to.equal(undefined);
  });

  it('bring a growing wait after repeated failures, in which the right password waits too', async () => {
    const store = newStore();
    await join(store, 'Ada');
    const fail = async () => (await refusal(store.accounts.signIn('Ada', 'wrong'))).message;
    const endTheWait = () =>
      store.db.device.where({ key: 'failures' }).modify(({ value }) => void (value[0].until = 0));
    await fail();
    await fail();
    expect(await fail()).to.include('Wait 5 seconds');
    expect((await refusal(become(store, 'Ada'))).code).to.equal('wait');
    await endTheWait();
    expect(await fail()).to.include('Wait 10 seconds');
    await endTheWait();
    await become(store, 'Ada');
    expect(await fail()).not.to.include('Wait');
  });

  it('change a password only with the old one', async () => {
    const store = newStore();
    await join(store, 'Ada');
    expect((await refusal(store.accounts.changePassword('wrong', 'another one'))).code).to.equal(
      'current',
    );
    await store.accounts.changePassword(PASSWORD, 'another one');
    await refusal(become(store, 'Ada'));
    await store.accounts.signIn('Ada', 'another one');
  });

  it('let an admin back in with a code published on the site, once, and lose nothing', async () => {
    const store = await asAdmin(newStore());
    await finish(store, 7);
    await store.accounts.signOut();
    const code = await store.accounts.recovery.code();
    expect(
      (await refusal(store.accounts.recovery.recover('a guess', 'admin', PASSWORD))).code,
    ).to.equal('forbidden');
    await store.accounts.recovery.recover(`\uFEFF${code}\r\n`, 'admin', PASSWORD);
    await become(store, 'admin');
    expect(await store.db.scores.count()).to.equal(1);
    await refusal(store.accounts.recovery.recover(code, 'admin', 'another one'));
  });
});
