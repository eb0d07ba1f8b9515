import { createApi, type ServerMessage } from '#protocol';
import { Client } from 'colyseus.js';
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { randomSeed } from 'parlour/core';
import { takePlace } from '../../../libs/host/src/online/entrance.js';
import { handsPlugin } from '../fixtures/online-plugins.js';
import { adminOf, install, memoryGame, newUser, refused } from '../support/api.js';
import { Crowd, memoryChooser, QUICK_ROOMS } from '../support/room-player.js';
import { eventually } from '../support/site.js';
import { TestServer } from '../support/test-server.js';

const SMALL = { rows: 2, cols: 3, revealTime: 200 };
const TABLE = { ...SMALL, opponent: 'friend' };
const ORIGIN = 'https://school.example';

describe('rooms, over real sockets', () => {
  const server = new TestServer(QUICK_ROOMS);
  const crowd = new Crowd();
  let admin;
  before(async () => {
    await server.start();
    admin = await adminOf(server.url);
    await install(admin, handsPlugin());
  });
  afterEach(() => crowd.close());
  after(() => server.stop());

  const guests = (...names) => names.map((name) => crowd.player(server.url, name));
  const signedIn = ({ token }, name) =>
    crowd.player(server.url, name, { headers: { authorization: `Bearer ${token}` } });
  const finish = (players) =>
    Promise.all(
      players.map((player) =>
        player.playOn(memoryChooser()).then(() => player.until(() => player.ending)),
      ),
    );
  const playHands = (players) =>
    Promise.all(players.map((player) => player.playOn(({ hand }) => hand[0])));

  it('keep a table’s outcome and a race’s refereed score for an account, also in a backup', async () => {
    const pupil = await newUser(server.url, admin, 'ada');
    const [ada, bo] = await crowd.start(
      [signedIn(pupil, 'ignored'), ...guests('Bo')],
      'memory',
      TABLE,
    );
    assert.deepEqual(
      bo.room.members.map(({ name }) => name),
      ['ada', 'Bo'],
    );
    await finish([ada, bo]);
    const wins = +(ada.room.round.placings[0].place === 1);
    ada.send('lobby');
    ada.send({ type: 'set', seats: 1 });
    ada.send('start');
    await Promise.all(
      [ada, bo].map((player) => player.until(() => player.match?.snapshot.seats.length === 1)),
    );
    await finish([ada, bo]);
    const kept = async () => [
      await pupil.api('GET /me/outcomes/:game', { game: 'memory' }),
      (
        await pupil.api('GET /leaderboards/:game/:board', { game: 'memory', board: 'solo-2x3' })
      ).rows.map(({ name, score, refereed }) => [name, score, refereed]),
    ];
    const expected = [
      { wins, draws: 0, losses: 1 - wins },
      [['ada', ada.match.snapshot.result.score, true]],
    ];
    assert.deepEqual(await kept(), expected);
    const backup = await (await admin.api('GET /backup', {})).text();
    assert.match(backup, /\["outcomes",/);
    assert.doesNotMatch(backup, new RegExp(ada.client.code));
  });

  it('keep a game that a race’s end stopped, unranked', async () => {
    const pupil = await newUser(server.url, admin, 'cy');
    const [cy] = await crowd.start([signedIn(pupil, '')], 'memory', SMALL);
    await cy.match.play('A1');
    cy.send('stop');
    await cy.until(() => cy.ending);
    const { scores } = await pupil.api('GET /me/data', {});
    assert.deepEqual(
      scores.map(({ ranked, refereed, unfinished }) => [ranked, refereed, unfinished]),
      [[false, true, 'Not finished']],
    );
  });

  it('give a seat back before the old socket is seen to close, and tell that one', async () => {
    const [ada, bo] = await crowd.start(guests('Ada', 'Bo'), 'memory', TABLE);
    await ada.match.play('A1');
    const again = await crowd
      .player(server.url, 'Someone', { key: ada.entrance.key })
      .join(ada.client.code.toLowerCase());
    await again.until(() => again.match);
    assert.deepEqual(
      [again.state.me, again.match.moves, again.toMove],
      [ada.state.me, ['A1'], true],
    );
    assert.equal((await ada.until(() => ada.state.problem)).code, 'elsewhere');
    await finish([again, bo]);
  });

  it('pair those who ask for a quick match at once, two by two', async () => {
    const seekers = await Promise.all(
      guests('Ada', 'Bo', 'Cy', 'Di').map((guest) => guest.make('memory', { rows: 2 }, true)),
    );
    await Promise.all(seekers.map((seeker) => seeker.until(() => seeker.match)));
    assert.equal(new Set(seekers.map(({ client }) => client.code)).size, 2);
    assert.deepEqual(
      seekers.map(({ match }) => [match.snapshot.seats.length, match.snapshot.view.rows]),
      Array(4).fill([2, 4]),
    );
  });

  it('rank only races of one on a site that asks for that', async () => {
    const [site, headers] = ['school', { origin: ORIGIN }];
    const api = createApi(server.url, headers);
    const post = () =>
      api('POST /sites/:site/scores', {
        site,
        body: { nickname: 'Eve', game: 'memory', record: memoryGame().record },
      });
    const visitors = (...names) =>
      names.map((name) => crowd.player(server.url, name, { site, headers }));
    await admin.api('PUT /sites/:site', { site, body: { origins: [ORIGIN] } });
    await post();
    await admin.api('PUT /sites/:site', { site, body: { origins: [ORIGIN], refereedOnly: true } });
    await refused(post(), 'refereed-only');
    await finish(await crowd.start(visitors('Bo', 'Cy'), 'memory', SMALL));
    // The second of one name gets a number, which takes it past the longest that can be typed.
    const name = 'Augusta Ada King-Noel II';
    const [first, ada] = visitors(name, name);
    await first.make('memory', SMALL);
    await ada.join(first.client.code);
    first.send('leave');
    await ada.until(() => ada.room.lead === ada.state.me);
    ada.send('start');
    await finish([ada]);
    const { rows } = await api('GET /sites/:site/leaderboards/:game/:board', {
      site,
      game: 'memory',
      board: 'solo-2x3',
    });
    assert.deepEqual(
      rows.map(({ name, refereed }) => [name, refereed]),
      [[`${name} 2`, true]],
    );
    await refused(guests('Di')[0].join(ada.client.code), 'no-room');
    await refused(
      crowd
        .player(server.url, 'Di', { site, headers: { origin: 'https://other.example' } })
        .make('memory'),
      'wrong-origin',
    );
  });

  it('take no new guest once the admin allows accounts only', async (test) => {
    const [ada, bo] = guests('Ada', 'Bo');
    await ada.make('memory');
    await admin.api('PUT /online-policy', { body: { guests: false } });
    test.after(() => admin.api('PUT /online-policy', { body: { guests: true } }));
    await refused(bo.make('memory'), 'accounts-only');
    await refused(bo.join(ada.client.code), 'accounts-only');
    await ada.join(ada.client.code);
    await signedIn(admin, '').join(ada.client.code);
  });

  it('refuse bad options, a rude name, and a game that cannot play online', async () => {
    const [ada, rude] = guests('Ada', 'fuck');
    await install(admin, handsPlugin('released', { online: undefined }));
    await refused(ada.make('memory', { rows: 3, cols: 3 }), 'bad-option', /even number/);
    await refused(ada.make('memory', { cards: ['x'.repeat(2_000_000)] }), 'too-large');
    await refused(ada.make('released'), 'not-online');
    await refused(ada.make('chess'), 'no-game');
    await refused(rude.make('memory'), 'nickname');
  });

  it('end a connection that sends a malformed or oversized message or a flood, and no other', async () => {
    const players = await crowd.start(guests('Ada', 'Bo'), 'memory', TABLE);
    const frame = (text) => Buffer.concat([Buffer.from([17, 0]), Buffer.from(text)]);
    const cases = [
      [[frame('{"type":')], 'bad-message'],
      [[frame('{"type":"move","round":"a","number":-1,"move":"A1"}')], 'bad-message'],
      [[frame('{"type":"win"}')], 'bad-message'],
      [[Buffer.from([13, 0xdb, 0xff, 0xff, 0xff, 0xff])], 'bad-message'],
      [[Buffer.alloc(0)], 'bad-message'],
      [Array(1000).fill(frame('{"type":"ping"}')), 'flood'],
      [Array(100).fill(frame('{"type":"sync"}')), 'flood'],
      [[frame(' '.repeat(20_000))], 1009],
    ];
    for (const [frames, expected] of cases) {
      const { reservation } = await takePlace(
        { server: server.url, key: randomSeed() },
        players[0].client.code,
        'Eve',
      );
      const room = await new Client(`${server.url}rooms`).consumeSeatReservation(reservation);
      const heard: ServerMessage[] = [];
      room.onMessage(0, (bytes) => heard.push(JSON.parse(Buffer.from(bytes).toString())));
      const closed = new Promise((resolve) => room.onLeave(resolve));
      await eventually(() => heard.length);
      for (const each of frames) room.connection.send(each);
      const status = await closed;
      assert.equal(heard.find(({ type }) => type === 'closed')?.code ?? status, expected);
    }
    await finish(players);
  });

  it('end a connection that asks for a large match over and over', async () => {
    const picture = (at) => [{ src: `data:image/png;base64,${String(at).repeat(600_000)}` }];
    const [ada] = await crowd.start(guests('Ada'), 'memory', {
      ...SMALL,
      cards: [1, 2, 3].map(picture),
    });
    ada.send('stop');
    await ada.until(() => ada.match.snapshot.stopped);
    for (let asked = 0; asked < 15 && !ada.state.problem; asked++) {
      const from = ada.heard.length;
      ada.send('sync');
      await ada.until(() => ada.heard.length > from);
    }
    assert.equal(ada.state.problem?.code, 'flood');
  });

  it('take nobody once their game is off the shelf', async () => {
    await install(admin, handsPlugin('withdrawn'));
    const [ada, bo] = guests('Ada', 'Bo');
    await ada.make('withdrawn');
    await admin.api('PATCH /plugins/:pluginId', {
      pluginId: 'withdrawn',
      body: { enabled: false },
    });
    await refused(bo.join(ada.client.code), 'not-online');
  });

  it('end a round whose rules throw, loop or hog memory, and no other room of that game', async () => {
    const others = await crowd.start(guests('Ada', 'Bo', 'Cy'), 'hands');
    for (const [at, move] of ['throw', 'loop', 'hog'].entries()) {
      const [eve] = guests('Eve');
      await eve.make('hands');
      for (const message of ['add-computer', 'add-computer', 'start']) eve.send(message);
      await eve.until(() => eve.match?.snapshot.moveCount === 2);
      void eve.match.play(move);
      assert.deepEqual(await others[at].match.play(others[at].match.snapshot.view.hand[0]), {
        ok: true,
      });
      assert.equal(await eve.until(() => eve.ending), 'failed');
      assert.equal(new Set(JSON.stringify(eve.heard).match(/card\d+/g)).size, 4);
    }
    await playHands(others);
    assert.equal((await others[0].record()).moves.length, 12);
    assert.match(server.processes.map(({ stdout }) => stdout).join(), /A room’s rules failed/);
  });

  it('come back by themselves after a deploy', async () => {
    const players = await crowd.start(guests('Ada', 'Bo'), 'memory', TABLE);
    await players[0].match.play('A1');
    await server.halt();
    await players[0].until(() => players[0].state.link === 'reconnecting');
    assert.equal((await players[0].match.play('B1')).code, 'offline');
    await server.resume();
    await finish(players);
    assert.equal((await players[1].record()).moves[0][1], 'A1');
  });

  it('let in nobody new from an address that guesses codes, but those who have a place', async () => {
    const [{ url }] = server.processes;
    const [ada, eve] = ['Ada', 'Eve'].map((name) => crowd.player(url, name));
    await ada.make('memory');
    await refused(eve.join('BBBBBB'), 'no-room', /No room has that code/);
    const answers = await Promise.all(
      Array.from({ length: 80 }, (_, guess) =>
        takePlace(eve.entrance, `B${guess}`, 'Eve').catch(({ code }) => code),
      ),
    );
    assert.ok(answers.filter((code) => code === 'no-room').length < 60);
    await refused(eve.join('BBBBBB'), 'too-many-codes');
    await refused(eve.join(ada.client.code), 'too-many-codes');
    await ada.join(ada.client.code);
  });
});
