import { expect } from '@open-wc/testing';
import { asAdmin, become, finish, join, PASSWORD, refusal, useStores } from '../fixtures/stores.js';
import * as service from '../index.js';

const { changePassword, createStore, currentUser, signIn, signInHints, signOut, signUp } = service;

describe('accounts', () => {
  const newStore = useStores();

  it('start with admin and user, whose passwords are their names', async () => {
    const store = newStore();
    expect((await signInHints(store)).defaults).to.deep.equal(['admin', 'user']);
    for (const name of ['admin', 'user']) {
      await signIn(store, name.toUpperCase(), name);
      expect(await currentUser(store)).to.include({
        username: name,
        role: name,
        defaultPassword: true,
      });
    }
  });

  it('never bring back a default account that was changed or deleted', async () => {
    const store = await asAdmin(newStore());
    await service.deleteUser(store, 'default-user');
    await changePassword(store, 'admin', PASSWORD);
    store.db.close();
    const reopened = newStore({ name: store.db.name });
    expect((await signInHints(reopened)).defaults).to.deep.equal([]);
    expect(await reopened.db.users.count()).to.equal(1);
  });

  it('keep a salted hash with its parameters, of 600,000 rounds, and never show it', async () => {
    const store = newStore({ rounds: createStore().rounds });
    await join(store, 'Ada');
    await join(store, 'Bo');
    const [ada, bo] = await store.db.users.where('key').anyOf('ada', 'bo').toArray();
    expect(ada.password).to.include({ algorithm: 'PBKDF2-HMAC-SHA-256', rounds: 600_000 });
    expect(ada.password.hash).not.to.equal(bo.password.hash);
    expect(JSON.stringify(ada)).not.to.include(PASSWORD);
    expect(await currentUser(store)).not.to.have.property('password');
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
        signUp(store, { username: 'Ada', password: PASSWORD, ...details }),
      );
      expect([error.code, error.message.includes(words)], error.message).to.deep.equal([
        code,
        true,
      ]);
    }
    await signUp(store, { username: 'Ada', password: PASSWORD, role: 'admin' });
    expect((await currentUser(store)).role).to.equal('user');
  });

  it('say the same for a wrong name as for a wrong password, and remember only a name that got in', async () => {
    const store = newStore();
    await join(store, 'Ada');
    await signOut(store);
    const [noName, noPassword] = [
      await refusal(become(store, 'Bo')),
      await refusal(signIn(store, 'Ada', 'wrong')),
    ];
    expect(noName.message).to.equal(noPassword.message);
    expect((await signInHints(store)).lastUsername).to.equal('Ada');
    expect(await currentUser(store)).to.equal(undefined);
  });

  it('bring a growing wait after repeated failures, in which the right password waits too', async () => {
    const store = newStore();
    await join(store, 'Ada');
    const fail = async () => (await refusal(signIn(store, 'Ada', 'wrong'))).message;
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
    expect((await refusal(changePassword(store, 'wrong', 'another one'))).code).to.equal('current');
    await changePassword(store, PASSWORD, 'another one');
    await refusal(become(store, 'Ada'));
    await signIn(store, 'Ada', 'another one');
  });

  it('let an admin back in with a code published on the site, once, and lose nothing', async () => {
    const store = await asAdmin(newStore());
    await finish(store, 7);
    await signOut(store);
    const code = await service.recoveryCode(store);
    expect((await refusal(service.recover(store, 'a guess', 'admin', PASSWORD))).code).to.equal(
      'forbidden',
    );
    await service.recover(store, `\uFEFF${code}\r\n`, 'admin', PASSWORD);
    await become(store, 'admin');
    expect(await store.db.scores.count()).to.equal(1);
    await refusal(service.recover(store, code, 'admin', 'another one'));
  });
});
