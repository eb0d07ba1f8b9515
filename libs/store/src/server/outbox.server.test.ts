import { until } from '#testing';
import { expect } from '@open-wc/testing';
import { calendarDate } from 'parlour/core';
import { installSay, SERVER_ADMIN, useServer } from '../fixtures/servers.js';
import { become, claimOf, finish, keep, PASSWORD, slotOf } from '../fixtures/stores.js';

describe('a device’s copy and its outbox', () => {
  const newDevice = useServer();
  let admin;
  beforeEach(async () => {
    admin = newDevice();
    await admin.accounts.signIn(...SERVER_ADMIN);
    await installSay(admin);
    for (const username of ['Ada', 'Bo'])
      await admin.users.add({
        username,
        password: PASSWORD,
        profile: { name: `${username} Lovelace` },
      });
  });

  async function deviceOf(username) {
    const device = newDevice();
    await become(device, username);
    return Object.assign(device, { data: await device.play.current() });
  }
  const leaders = async (board = 'high') =>
    (await admin.scores.leaders('say', board)).items.map(({ name, score }) => `${name} ${score}`);
  const idOf = async (search) => (await admin.users.list({ search })).items[0].id;
  const roundOf = (id, moves) => ({
    id,
    record: { ...claimOf(1).record, moves: Array(moves).fill([0, '1']) },
  });
  const savedOn = async ({ data }) => {
    const { saved } = await data.open(slotOf());
    return saved && `${saved.id} ${saved.record.moves.length}`;
  };
  async function reconnect(...devices) {
    for (const device of devices) await device.setOnline(true).then(() => device.outbox.send());
  }

  it('sends by itself what was played offline, each game once with its record', async () => {
    const ada = await deviceOf('Ada');
    await ada.setOnline(false);
    for (let score = 1; score <= 23; score++) await finish(ada, score);
    await until(async () => (await ada.outbox.unsent()).stuck);
    expect(await ada.outbox.unsent()).to.include({ scores: 23 });
    expect((await ada.scores.leaders('say', 'high')).missing).to.equal('offline');
    await ada.setOnline(true);
    await until(async () => !(await ada.outbox.unsent()).scores);
    const { scores } = await (await deviceOf('Ada')).scores.history('say', 'high');
    expect(scores.filter(({ checked, hasRecord }) => checked && hasRecord)).to.have.length(23);
  });

  it('leaves nothing readable after an offline sign-out, and sends it as its owner and nobody else', async () => {
    const device = await deviceOf('Ada');
    await device.setOnline(false);
    await finish(device, 424242);
    await device.data.save(slotOf('secret=slot'), roundOf('a', 2));
    await device.accounts.signOut();
    const everything = await Promise.all(device.db.tables.map((table) => table.toArray()));
    const text = JSON.stringify(everything, (_, value) =>
      value instanceof Uint8Array ? new TextDecoder().decode(value) : value,
    );
    for (const trace of ['Ada', 'Lovelace', '424242', 'secret']) expect(text).not.to.include(trace);

    await device.setOnline(true);
    expect((await fetch(`${device.address}api/v1/me/data`)).status).to.equal(401);
    await become(device, 'Bo');
    await finish(device, 1);
    await device.outbox.send();
    expect(await leaders()).to.deep.equal(['Bo Lovelace 1']);
    await become(device, 'Ada');
    expect(await leaders()).to.deep.equal(['Ada Lovelace 424242', 'Bo Lovelace 1']);
    expect((await (await deviceOf('Ada')).scores.shelf('say')).continueSlot).to.equal(
      'secret=slot',
    );
  });

  it('keeps what is unsent when a reset ends the session', async () => {
    const ada = await deviceOf('Ada');
    await admin.users.update(await idOf('ada'), { password: 'a new one!' });
    await finish(ada, 6).catch(() => {});
    await until(() => ada.failures.length);
    expect(await ada.accounts.current()).to.equal(undefined);
    expect(ada.failures).to.deep.equal(['signed out']);
    await ada.accounts.signIn('Ada', 'a new one!');
    expect(await leaders()).to.deep.equal(['Ada Lovelace 6']);
  });

  it('takes the longer of two saves of a round, and the later of two settings, whichever comes first', async () => {
    const [home, school] = [await deviceOf('Ada'), await deviceOf('Ada')];
    await home.data.save(slotOf(), roundOf('a', 1));
    await home.outbox.send();
    expect(await savedOn(school)).to.equal('a 1');
    await Promise.all([home, school].map((device) => device.setOnline(false)));
    await home.data.save(slotOf(), roundOf('a', 5));
    await school.data.save(slotOf(), roundOf('a', 3));
    await home.data.update('say', () => ({ settings: { order: 'early' }, progress: 7 }));
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await school.data.keepSettings('say', { order: 'late' });
    await reconnect(school, home);
    for (const device of [school, home]) {
      expect(await savedOn(device)).to.equal('a 5');
      expect(await device.data.kept('say')).to.deep.include({
        settings: { order: 'late' },
        progress: 7,
      });
    }
  });

  it('lets an undo shorten a save, and drops a round that was finished elsewhere', async () => {
    const [home, school] = [await deviceOf('Ada'), await deviceOf('Ada')];
    for (const moves of [4, 3]) {
      await home.data.save(slotOf(), roundOf('a', moves));
      await home.outbox.send();
    }
    expect(await savedOn(school)).to.equal('a 3');
    await keep(school, school.data, { ...claimOf(2), id: 'a' });
    await school.outbox.send();
    expect(await savedOn(home)).to.equal(undefined);
  });

  it('keeps an account’s save when a guest signs in mid-game, and when an old copy is only opened', async () => {
    const [home, stale] = [await deviceOf('Ada'), await deviceOf('Ada')];
    await home.data.save(slotOf(), roundOf('old', 2));
    await home.outbox.send();
    expect(await savedOn(stale)).to.equal('old 2');
    await stale.setOnline(false);
    await home.data.save(slotOf(), roundOf('new', 300));
    await home.outbox.send();
    expect(await savedOn(stale)).to.equal('old 2');
    await reconnect(stale);

    const school = newDevice();
    await (await school.play.current()).save(slotOf(), roundOf('guest', 2));
    const signingIn = become(school, 'Ada');
    await until(() => school.accounts.current());
    expect(await (await school.play.current()).adoptGuestRound(slotOf())).to.equal(false);
    await signingIn;
    expect(await savedOn(stale)).to.equal('new 300');
  });

  it('keeps both endings of a round that two devices finished', async () => {
    const [home, school] = [await deviceOf('Ada'), await deviceOf('Ada')];
    await school.setOnline(false);
    await keep(school, school.data, { ...claimOf(9), id: 'a' });
    await keep(home, home.data, { ...claimOf(2), id: 'a' });
    await reconnect(home, school);
    const { scores } = await school.scores.history('say', 'high');
    expect(scores.map(({ score, ranked }) => `${score} ${ranked}`)).to.have.members([
      '2 true',
      '9 false',
    ]);
  });

  it('holds back only the score whose rules fail, until they work', async () => {
    const ada = await deviceOf('Ada');
    await installSay(admin, '2', (rules) =>
      rules.replace('Number(move)', '(move === "13" ? boom() : Number(move))'),
    );
    for (const score of [13, 4]) await finish(ada, score);
    await ada.outbox.send();
    expect([await leaders(), await ada.outbox.unsent()]).to.deep.equal([
      ['Ada Lovelace 4'],
      { scores: 1, savedGames: 0, others: 0, stuck: true },
    ]);
    await installSay(admin, '3');
    await ada.outbox.send();
    expect(await leaders()).to.deep.equal(['Ada Lovelace 13']);
  });

  it('counts the first daily try of any device, and takes the server’s word for it', async () => {
    const [home, school] = [await deviceOf('Ada'), await deviceOf('Ada')];
    const daily = calendarDate();
    await school.setOnline(false);
    await home.data.save(slotOf('daily='), claimOf(1, { daily }));
    await home.outbox.send();
    expect((await finish(school, 9, { daily })).ranked).to.equal(true);
    await reconnect(school);
    expect(await leaders(`daily-${daily}`)).to.deep.equal([]);
    expect((await school.scores.history('say', `daily-${daily}`)).scores[0].ranked).to.equal(false);
  });

  it('says so of a score that the server refuses, and sends the rest', async () => {
    const ada = await deviceOf('Ada');
    await ada.data.finish(slotOf(), { ...claimOf(3), score: 300 });
    await finish(ada, 4);
    await ada.outbox.send();
    expect([await leaders(), (await ada.outbox.unsent()).scores]).to.deep.equal([
      ['Ada Lovelace 4'],
      0,
    ]);
    expect(ada.failures).to.have.length(1);
    expect(ada.failures[0]).to.include('gives 3, not 300');
  });

  it('has the plugins of a server that it cannot reach', async () => {
    const guest = newDevice();
    expect(await guest.plugins.installed()).to.have.length(1);
    await until(async () => (await guest.db.pluginFiles.count()) === 2);
    await guest.setOnline(false);
    expect(await guest.plugins.readFile('say', 'rules.js')).to.have.length.above(100);
  });
});
