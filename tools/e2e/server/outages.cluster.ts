import { createApi } from '#protocol';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { after, afterEach, before, describe, it } from 'node:test';
import { randomSeed } from 'parlour/core';
import pg from 'pg';
import { askPostgres } from '../../cluster/databases.js';
import { StoreServers } from '../../cluster/store-servers.js';
import {
  adminOf,
  memoryGame,
  newUser,
  PASSWORD,
  postScore,
  refused,
  signInTo,
} from '../support/api.js';
import { playMemory } from '../support/memory-player.js';
import { goTo, openPortal, sees, signIn, textOf } from '../support/portal.js';
import { Crowd, memoryChooser, QUICK_ROOMS } from '../support/room-player.js';
import { ServerProcess } from '../support/server-process.js';
import { eventually, find, Site } from '../support/site.js';
import { TestServer } from '../support/test-server.js';

describe('a cluster', () => {
  // Its own, since other files' tests go on meanwhile.
  const stores = new StoreServers();
  let server, admin;
  before(async () => {
    server = new TestServer(QUICK_ROOMS, await stores.start());
    admin = await adminOf((await server.start()).url);
  });
  afterEach(() => {
    for (const { running, stderr } of server.processes)
      assert.deepEqual([running, stderr], [true, '']);
  });
  after(async () => (await server?.stop(), stores.stop()));

  const ofEach = (ask) => Promise.all(server.processes.map(({ url }) => ask(url)));
  const healths = () => ofEach(async (url) => (await fetch(`${url}api/health`)).status);
  const healthy = () => eventually(async () => (await healths()).every((status) => status === 200));
  const scoresOf = async ({ id, api }) =>
    (await api('GET /users/:userId/holdings', { userId: id })).scores;

  for (const [how, signal, username] of [
    ['is shut down', 'SIGINT', 'ada'],
    ['crashes', 'SIGQUIT', 'bo'],
  ]) {
    it(`answers 503 when PostgreSQL ${how} under load, and has every score when it is back`, async () => {
      const player = await newUser(server.url, admin, username);
      const game = memoryGame();
      let acknowledged = 0;
      const postUntilRefused = async () => {
        for (; ; acknowledged++) {
          const id = randomSeed();
          const error = await postScore(player, game, id).then(
            () => undefined,
            (reason) => reason,
          );
          if (error) return { id, code: error.code };
        }
      };
      const posting = Promise.all(Array.from({ length: 12 }, postUntilRefused));
      await eventually(() => acknowledged > 50);
      await stores.postgres.halt(signal);
      const unsent = await posting;
      try {
        assert.deepEqual(new Set(unsent.map(({ code }) => code)), new Set(['unavailable']));
        assert.deepEqual(await healths(), [503, 503]);
        for (const ask of [
          () => signInTo(server.url, username),
          () => player.api('GET /me/data', {}),
          () => admin.api('GET /backup', {}),
          () => createApi(server.url)('GET /plugins', {}),
        ])
          await refused(ask(), 'unavailable', /cannot use its database/);
        assert.equal((await fetch(server.url)).status, 200);
      } finally {
        await stores.postgres.resume();
      }
      await healthy();
      await ofEach((url) => signInTo(url, username));
      for (const { id } of unsent) await postScore(player, game, id);
      assert.equal(await scoresOf(player), acknowledged + unsent.length);
    });
  }

  it('plays on at a table while Redis is away, and from the same move once PostgreSQL is back', async (test) => {
    const crowd = new Crowd();
    test.after(() => crowd.close());
    const guests = server.processes.map(({ url }, at) => crowd.player(url, `P${at}`));
    const options = { rows: 2, cols: 3, revealTime: 200, opponent: 'friend' };
    const [first] = await crowd.start(guests, 'memory', options);
    await stores.redis.halt();
    try {
      assert.deepEqual(await first.match.play('A1'), { ok: true });
      await refused(crowd.player(server.url, 'Late').join(first.client.code), 'unavailable');
    } finally {
      await stores.redis.resume();
    }
    await stores.postgres.halt();
    const second = first.match.play('B1');
    try {
      await first.until(() => first.state.link === 'reconnecting');
      assert.deepEqual(
        guests.map(({ match }) => match.moves),
        [['A1'], ['A1']],
      );
    } finally {
      await stores.postgres.resume();
    }
    assert.deepEqual(await second, { ok: true });
    await Promise.all(guests.map((guest) => guest.playOn(memoryChooser())));
    assert.deepEqual(first.match.moves.slice(0, 2), ['A1', 'B1']);
  });

  it('refuses only sign-ins while Redis is away', async () => {
    const cy = await newUser(server.url, admin, 'cy');
    await stores.redis.halt();
    try {
      await ofEach((url) => refused(signInTo(url, 'cy'), 'unavailable', /cannot reach Redis/));
      assert.deepEqual(await healths(), [200, 200]);
      await postScore(cy);
    } finally {
      await stores.redis.resume();
    }
    await ofEach((url) => eventually(() => signInTo(url, 'cy').catch(() => false)));
    await ofEach((url) => refused(signInTo(url, 'cy', 'a guess'), 'wrong-credentials'));
  });

  it('keeps what it acknowledges after a transaction that PostgreSQL left unanswered', async (test) => {
    const url = server.env.PARLOUR_DATABASE_URL;
    // The usual limit is a minute.
    const env = { ...server.env, PARLOUR_DATABASE_URL: `${url}?query_timeout=2000` };
    const [impatient, holder] = [new ServerProcess(env), new pg.Client(url)];
    test.after(() => Promise.all([impatient.stop('SIGKILL'), holder.end()]));
    await Promise.all([impatient.start(), holder.connect()]);
    const api = createApi(impatient.url, { authorization: `Bearer ${admin.token}` });
    await holder.query('begin; lock table scores');
    await refused(postScore({ api }), 'unavailable');
    await holder.query('rollback');
    await eventually(() => api('POST /classes', { body: { name: '4B' } }).catch(() => false));
    assert.ok((await askPostgres(url, 'select id from classes')).length);
  });

  it('is not healthy while PostgreSQL keeps its connections and answers none', async (test) => {
    // With `pause`, a connection neither answers nor ends, as when a network drops its packets.
    const { port } = new URL(stores.postgres.url);
    const sockets = [];
    const relay = createServer((near) => {
      const far = connect(Number(port), '127.0.0.1');
      for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
      near.pipe(far).pipe(near);
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    const relayed = server.env.PARLOUR_DATABASE_URL.replace(
      `:${port}/`,
      `:${relay.address().port}/`,
    );
    const distant = new ServerProcess({ ...server.env, PARLOUR_DATABASE_URL: relayed });
    test.after(async () => {
      await distant.stop('SIGKILL');
      for (const socket of sockets) socket.destroy();
      relay.close();
    });
    await distant.start();
    const health = async () =>
      (await fetch(`${distant.url}api/health`, { signal: AbortSignal.timeout(40_000) })).status;
    const pause = () => sockets.forEach((socket) => socket.pause());
    relay.on('connection', pause);
    pause();
    assert.equal(await health(), 503);
    relay.off('connection', pause);
    for (const socket of sockets) socket.resume();
    await eventually(async () => (await health()) === 200);
  });

  it('gets a portal’s outbox once PostgreSQL and Redis are back', async (test) => {
    const site = await new Site({ shell: true }).start();
    test.after(() => site.stop());
    const di = await newUser(server.url, admin, 'di');
    const { page, errors } = await openPortal(site, '', { address: server.url });
    await signIn(page, 'di', PASSWORD);
    await Promise.all([stores.postgres.halt(), stores.redis.halt()]);
    await goTo(page, '#/play/memory?rows=2&cols=3&reveal-time=200');
    await find(page, '.cell');
    await playMemory(page, 'mouse');
    await sees(page, 'still to send: 1 score');
    await page.reload();
    await sees(page, 'still to send: 1 score');
    await Promise.all([stores.postgres.resume(), stores.redis.resume()]);
    await eventually(async () => !(await textOf(page)).includes('still to send'));
    assert.deepEqual([await scoresOf(di), errors], [1, []]);
  });
});
