import { makeSalt, ROUTES } from '#protocol';
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import {
  adminOf,
  listed,
  newUser,
  PASSWORD,
  postScore,
  refused,
  signInTo,
} from '../support/api.js';
import { TestServer } from '../support/test-server.js';

const ALL = 'visitor pupil classmate teacher colleague admin';
const SIGNED_IN = 'pupil classmate teacher colleague admin';

/** Who gets in, written apart from the protocol's table. Addresses name the pupil, their score and their teacher's class and set. */
function expectedFor(route) {
  const [, path] = route.split(' ');
  if (/^\/(sessions|sign-ups|first-admin)/.test(path)) return ALL;
  if (/^GET \/(sign-up-policy|plugins|sites\/:site\/leaderboards)|^POST \/sites/.test(route))
    return ALL;
  if (/^POST \/rooms|^GET \/online-policy/.test(route)) return ALL;
  if (/^GET \/(media|sets\/:setId\/games)\//.test(route)) return ALL;
  if (path === '/sets') return 'teacher colleague admin';
  if (path.startsWith('/sets/')) return 'teacher';
  if (route === 'POST /me/classes') return 'pupil classmate';
  if (/^\/(me|leaderboards)\//.test(path) || /^(POST \/scores|GET \/classes)$/.test(route))
    return SIGNED_IN;
  if (/^POST \/(classes|users\/password-checks)$/.test(route)) return 'teacher colleague admin';
  if (path.startsWith('/classes/')) return 'teacher admin';
  if (/^DELETE \/users|holdings$/.test(route)) return 'pupil admin';
  if (path.endsWith('/record')) return 'pupil teacher admin';
  return path.endsWith('/pin') ? 'pupil' : 'admin';
}

describe('who may do what', () => {
  const server = new TestServer();
  const callers: Record<string, { id?; token?; api? }> = { visitor: {} };
  let classId, otherClass, scoreId, stranger;

  before(async () => {
    const { url } = await server.start();
    const admin = (callers.admin = await adminOf(url));
    for (const name of ['teacher', 'colleague'])
      callers[name] = await newUser(url, admin, name, 'teacher');
    const made = await callers.teacher.api('POST /classes', { body: { name: '4B' } });
    classId = made.id;
    otherClass = await callers.colleague.api('POST /classes', { body: { name: '5A' } });
    for (const name of ['pupil', 'classmate']) {
      callers[name] = await newUser(url, admin, name);
      await callers[name].api('POST /me/classes', { body: { classCode: made.code } });
    }
    stranger = await newUser(url, admin, 'stranger');
    await stranger.api('POST /me/classes', { body: { classCode: otherClass.code } });
    await callers.teacher.api('POST /sets', {
      body: { id: 'pets', title: '', lang: '', columns: [], items: [], games: {} },
    });
    scoreId = (await postScore(callers.pupil)).id;
  });
  after(() => server.stop());

  it('holds on every route, for every role', async () => {
    const ids = { userId: callers.pupil.id, classId, scoreId, setId: 'pets' };
    for (const route of Object.keys(ROUTES)) {
      const [method, pattern] = route.split(' ');
      const path = pattern.replace(/:(\w+)/g, (_, name) => ids[name] ?? 'none');
      const admitted = [];
      for (const name of ALL.split(' ')) {
        const { token } = callers[name];
        // A body that is no JSON is refused only after the guard, so nothing is changed.
        const answer = await fetch(`${server.url}api/v1${path}`, {
          method,
          headers: {
            'content-type': 'application/json',
            ...(token && { authorization: `Bearer ${token}` }),
          },
          body: method === 'GET' ? undefined : '{',
        });
        // Someone else's set is refused as one that does not exist.
        const isHidden = (await answer.text()).includes('That set no longer exists');
        assert.ok(answer.status < 500, `${route} by ${name}`);
        if (!isHidden && answer.status !== (token ? 403 : 401)) admitted.push(name);
      }
      assert.equal(admitted.join(' '), expectedFor(route), route);
    }
  });

  it('is all in the OpenAPI document', async () => {
    const { openapi, paths } = await (await fetch(`${server.url}api/openapi.json`)).json();
    const operations = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map(
        (method) =>
          `${method.toUpperCase()} ${path.slice('/api/v1'.length).replace(/\{(\w+)\}/g, ':$1')}`,
      ),
    );
    assert.deepEqual([openapi, operations.sort()], ['3.1.0', Object.keys(ROUTES).sort()]);
    assert.deepEqual(
      paths['/api/v1/scores'].post.requestBody.content['application/json'].schema.required,
      ['id', 'game'],
    );
    const { parameters } = paths['/api/v1/leaderboards/{game}/{board}'].get;
    assert.deepEqual(
      parameters.map(({ name }) => name),
      ['game', 'board', 'limit', 'after', 'class'],
    );
  });

  it('keeps a teacher from any account that is not their pupil’s, whatever a body names', async () => {
    const { api } = callers.teacher;
    const bring = (users, known = []) =>
      api('POST /classes/:classId/imports', { classId, body: { users, known } });
    for (const { id } of [stranger, callers.admin, callers.colleague]) {
      const users = [{ id, password: 'taken over', salt: makeSalt() }];
      await refused(
        api('POST /classes/:classId/passwords', { classId, body: { users } }),
        'forbidden',
      );
      await refused(bring([], [id]), 'forbidden');
      await refused(bring([{ ...listed('x'), id, exists: true }]), 'forbidden');
      await refused(bring([{ ...listed('x'), id }]), 'username');
    }
    await refused(bring([listed('boss', 'admin')]), 'forbidden');
    const people = ['stranger', 'pupil'].map((login) => ({
      login,
      schoolId: '',
      profile: { name: '', email: '' },
    }));
    const matches = await api('POST /classes/:classId/matches', { classId, body: { people } });
    assert.deepEqual(
      matches.map(({ account }) => account?.id),
      [undefined, callers.pupil.id],
    );
    const { items } = await api('GET /classes/:classId/scores', {
      classId,
      query: { pupil: stranger.id },
    });
    assert.deepEqual(items, []);
    await signInTo(server.url, 'stranger', PASSWORD);
  });

  it('shows a user only the names and scores of others, and only their own classes', async () => {
    await postScore(stranger);
    const board = { game: 'memory', board: 'solo-2x3' };
    const rowsFor = async (name, query?) =>
      (await callers[name].api('GET /leaderboards/:game/:board', { ...board, query })).rows;
    for (const row of await rowsFor('classmate'))
      assert.deepEqual(Object.keys(row), ['rank', 'name', 'score', 'at', 'checked', 'own']);
    assert.deepEqual(
      (await rowsFor('teacher')).flatMap((row) => row.scoreId ?? []),
      [scoreId],
    );
    assert.deepEqual(
      (await rowsFor('classmate', { class: classId })).map(({ rank, name }) => [rank, name]),
      [[1, 'pupil']],
    );
    for (const name of ['pupil', 'teacher'])
      await refused(rowsFor(name, { class: otherClass.id }), 'forbidden');
    assert.deepEqual(await callers.pupil.api('GET /classes', {}), [{ id: classId, name: '4B' }]);
  });

  it('takes a pupil who is given more rights out of their teacher’s reach', async () => {
    const { id } = callers.classmate;
    await callers.admin.api('PATCH /users/:userId', { userId: id, body: { role: 'admin' } });
    const users = [{ id, password: 'taken over', salt: makeSalt() }];
    await refused(
      callers.teacher.api('POST /classes/:classId/passwords', { classId, body: { users } }),
      'forbidden',
    );
  });
});
