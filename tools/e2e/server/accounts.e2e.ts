import { createApi } from '#protocol';
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import {
  adminOf,
  listed,
  newUser,
  PASSWORD,
  refused,
  signInTo,
  usernameOf,
} from '../support/api.js';
import { eventually } from '../support/site.js';
import { ADMIN_PASSWORD, TestServer } from '../support/test-server.js';

describe('a server’s accounts', () => {
  const server = new TestServer();
  let admin, visitor;
  before(async () => {
    admin = await adminOf((await server.start()).url);
    visitor = createApi(server.url);
  });
  after(() => server.stop());

  const send = (method, path, headers, body?) =>
    fetch(`${server.url}api/v1/${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  const isIn = ({ api }) =>
    api('GET /classes', {}).then(
      () => true,
      () => false,
    );

  it('are not imported once whoever asked has hung up', async () => {
    const users = Array.from({ length: 2000 }, (_, at) => listed(`cancelled${usernameOf(at)}`));
    // The hashing takes far longer than this.
    const signal = AbortSignal.timeout(1500);
    await assert.rejects(admin.api('POST /users/imports', { body: { users, known: [] }, signal }));
    await eventually(() => server.processes.some(({ stdout }) => stdout.includes('called-off')));
    const { items } = await admin.api('GET /users', { query: { limit: 1000 } });
    assert.deepEqual(
      items.filter(({ username }) => username.startsWith('cancelled')),
      [],
    );
  });

  it('have no default password', async () => {
    for (const name of ['admin', 'user'])
      await refused(signInTo(server.url, name, name), 'wrong-credentials');
  });

  it('take a cookie that scripts cannot read, and no change from another origin with it', async () => {
    const answer = await send(
      'POST',
      'sessions',
      {},
      { username: 'ADMIN', password: ADMIN_PASSWORD },
    );
    const [cookie, ...attributes] = answer.headers.get('set-cookie').split('; ');
    assert.ok(attributes.includes('HttpOnly') && attributes.includes('SameSite=Lax'));
    const add = async (username, headers) =>
      (await send('POST', 'users', { cookie, ...headers }, { username, password: PASSWORD }))
        .status;
    for (const headers of [
      { origin: 'http://other.test' },
      { origin: 'null' },
      { 'sec-fetch-site': 'same-site' },
    ])
      assert.equal(await add('eve', headers), 403);
    assert.equal(await add('own', { origin: new URL(server.url).origin }), 200);
  });

  it('refuse a request that was made up for someone else', async () => {
    const headers = { authorization: `Bearer ${admin.token}`, 'parlour-user': 'the last pupil' };
    await refused(createApi(server.url, headers)('GET /classes', {}), 'signed-out');
  });

  it('end their sessions at sign-out, a change of password, a reset and a deletion', async () => {
    const first = await newUser(server.url, admin, 'ada');
    const password = { password: PASSWORD };
    for (const end of [
      ({ api }) => api('DELETE /sessions/current', {}),
      () => first.api('PUT /me/password', { body: { current: PASSWORD, ...password } }),
      () => admin.api('PATCH /users/:userId', { userId: first.id, body: password }),
      () => admin.api('DELETE /users/:userId', { userId: first.id }),
    ]) {
      const session = await signInTo(server.url, 'ada');
      assert.ok(await isIn(session));
      await end(session);
      assert.ok(!(await isIn(session)), String(end));
    }
  });

  it('refuse a body that was held back until its sender had lost their rights', async () => {
    const leaving = await newUser(server.url, admin, 'leaving', 'admin');
    const body = new TransformStream();
    const answer = fetch(`${server.url}api/v1/users`, {
      method: 'POST',
      headers: { authorization: `Bearer ${leaving.token}`, 'content-type': 'application/json' },
      body: body.readable,
      duplex: 'half',
    });
    const writer = body.writable.getWriter();
    await writer.write(Buffer.from('{"username":"backdoor",'));
    await setTimeout(1000);
    await admin.api('DELETE /users/:userId', { userId: leaving.id });
    await writer.write(Buffer.from(`"password":"${PASSWORD}","role":"admin"}`));
    await writer.close();
    assert.equal((await answer).status, 401);
  });

  it('slow down the one that is guessed at, also by many tries at once, until it is reset', async () => {
    const { id } = await newUser(server.url, admin, 'bo');
    const tries = Array.from({ length: 20 }, () =>
      signInTo(server.url, 'bo', 'a guess').catch(({ code }) => code),
    );
    const judged = (await Promise.all(tries)).filter((code) => code !== 'wait').length;
    assert.ok(judged >= 3 && judged <= 2 + server.processes.length, `${judged} were judged`);
    await refused(signInTo(server.url, 'bo'), 'wait', /Wait \d+ second/);
    await adminOf(server.url);
    await admin.api('PATCH /users/:userId', { userId: id, body: { password: PASSWORD } });
    await signInTo(server.url, 'bo');
  });

  it('let thirty pupils behind one address sign up at once, by a class code unless an admin says otherwise', async () => {
    const { id: classId, code } = await admin.api('POST /classes', { body: { name: '4B' } });
    const signUp = (username, classCode?) =>
      visitor('POST /sign-ups', {
        body: { username, password: PASSWORD, classCode, role: 'admin' },
      });
    await refused(signUp('cy'), 'classCode', /is needed/);
    await refused(signUp('cy', 'ABCD2345'), 'classCode', /No class/);
    const typed = ` ${code.slice(0, 4)}-${code.slice(4).toLowerCase()} `;
    const sessions = await Promise.all(
      Array.from({ length: 30 }, (_, at) => signUp(usernameOf(at), typed)),
    );
    assert.ok(sessions.every(({ user }) => user.role === 'user'));
    assert.equal((await admin.api('GET /classes/:classId/pupils', { classId })).length, 30);

    const setPolicy = (policy) => admin.api('PUT /sign-up-policy', { body: { policy } });
    await setPolicy('closed');
    await refused(signUp('cy', code), 'forbidden', /closed/);
    await setPolicy('open');
    const twins = await Promise.allSettled([signUp('cy'), signUp('CY')]);
    assert.deepEqual(twins.map((one) => one.reason?.code ?? 'in').sort(), ['in', 'username']);
  });

  it('keep one admin when two demote each other at once', async () => {
    const other = await newUser(server.url, admin, 'di', 'admin');
    const demote = (one, two) =>
      one.api('PATCH /users/:userId', { userId: two.id, body: { role: 'user' } });
    const [first, second] = await Promise.allSettled([demote(admin, other), demote(other, admin)]);
    assert.notEqual(first.status, second.status);
    if (second.status === 'fulfilled')
      await other.api('PATCH /users/:userId', { userId: admin.id, body: { role: 'admin' } });
  });

  it('answer a bad request with a code and its cause', async () => {
    for (const [path, body, status, cause] of [
      ['sessions', '{"username":', 400, /JSON/],
      ['sessions', { username: 'a' }, 400, /"password". It is missing/],
      ['sessions', { username: 'a\0', password: '' }, 400, /NUL/],
      ['sessions', { username: 'a', password: 12345678 }, 400, /must be string\.$/],
      ['sessions', { username: 'x'.repeat(20_000) }, 413, /over 16,000 bytes/],
      ['scores', { id: 'x'.repeat(8_000_000) }, 413, /over 5,500,000 bytes/],
      ['nothing', {}, 404, /nothing at this address/],
    ]) {
      const answer = await send('POST', path, { authorization: `Bearer ${admin.token}` }, body);
      const { code, message } = await answer.json();
      assert.deepEqual([answer.status, typeof code], [status, 'string'], message);
      assert.match(message, cause);
    }
  });

  it('limit the rate of one user, and of nobody else', async () => {
    const [one, two] = [
      await newUser(server.url, admin, 'ed'),
      await newUser(server.url, admin, 'flo'),
    ];
    const guess = ({ api }) =>
      api('POST /me/classes', { body: { classCode: 'AAAA' } }).catch(({ code }) => code);
    const codes = await Promise.all(Array.from({ length: 70 }, () => guess(one)));
    assert.ok(codes.includes('too-many'));
    assert.equal(await guess(two), 'classCode');
  });

  it('get a new password from the command line', async () => {
    const old = await newUser(server.url, admin, 'gus');
    const { output } = await server.command('reset-password', 'Gus');
    await signInTo(server.url, 'gus', /: (\w+)$/m.exec(output)[1]);
    assert.ok(!(await isIn(old)));
    assert.deepEqual(await server.command('reset-password', 'nobody'), {
      status: 1,
      output: 'parlour: There is no user nobody.\n',
    });
  });

  it('are in a log of JSON lines without secrets', () => {
    for (const { stdout, stderr } of server.processes) {
      for (const line of stdout.trim().split('\n')) JSON.parse(line);
      for (const secret of [PASSWORD, ADMIN_PASSWORD, admin.token])
        assert.ok(!stdout.includes(secret));
      assert.equal(stderr, '');
    }
  });
});

describe('a server with no admin', () => {
  const server = new TestServer({ PARLOUR_ADMIN_PASSWORD: undefined });
  before(() => server.start());
  after(() => server.stop());

  it('prints a link that makes one, once', async () => {
    const [, token] = await eventually(() => /#\/set-up\/(\S+)/.exec(server.processes[0].stderr));
    const use = (given, password) =>
      createApi(server.url)('POST /first-admin', { body: { token: given, password } });
    await refused(use('a guess', PASSWORD), 'forbidden');
    await refused(use(token, 'short'), 'password');
    assert.equal((await use(token, PASSWORD)).user.role, 'admin');
    await refused(use(token, 'another one'), 'forbidden');
    await signInTo(server.url, 'admin');
  });
});
