import { createApi } from '#protocol';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { calendarDate } from 'parlour/core';
import { adminOf, newUser, PASSWORD, postScore, refused } from '../support/api.js';
import { AXE, faultsOf } from '../support/axe.js';
import { goTo, openPortal, sees, signIn, textOf } from '../support/portal.js';
import { setFile, setGame, setOfPairs } from '../support/sets.js';
import { find, press, Site } from '../support/site.js';
import { IN_CLUSTER, TestServer } from '../support/test-server.js';

const PAIRS = ['dog perro', 'cat gato', 'fish pez'];

describe('a server’s sets', () => {
  const server = new TestServer({ PARLOUR_SET_QUOTA: '55' });
  let admin, teacher, colleague, ada, bo, stranger, classId, otherClass;

  before(async () => {
    const { url } = await server.start();
    admin = await adminOf(url);
    [teacher, colleague, ada, bo, stranger] = await Promise.all(
      ['teacher', 'colleague', 'ada', 'bo', 'stranger'].map((name, at) =>
        newUser(url, admin, name, at < 2 ? 'teacher' : 'user'),
      ),
    );
    const made = await teacher.api('POST /classes', { body: { name: '4B' } });
    classId = made.id;
    otherClass = await colleague.api('POST /classes', { body: { name: 'Choir' } });
    for (const [{ api }, { code }] of [
      [ada, made],
      [bo, made],
      [ada, otherClass],
    ])
      await api('POST /me/classes', { body: { classCode: code } });
  });
  after(() => server.stop());

  async function newSet({ api } = teacher, title = 'Pets') {
    const set = setOfPairs(title, PAIRS);
    await api('POST /sets', { body: set });
    return set;
  }
  const edit = ({ api }, setId, ...edits) =>
    api('POST /sets/:setId/edits', { setId, body: { edits } });
  const assign = (setId, more = {}, { api } = teacher, to = classId) =>
    api('PUT /classes/:classId/assignments', {
      classId: to,
      body: { setId, game: 'memory', ...more },
    });

  it('keep every one of many edits that come at once, through whichever process', async () => {
    const { id: setId } = await newSet();
    const headers = { authorization: `Bearer ${teacher.token}` };
    const callers = server.processes.map(({ url }) => ({ api: createApi(url, headers) }));
    await Promise.all(
      Array.from({ length: 20 }, (_, at) =>
        edit(callers[at % callers.length], setId, {
          kind: 'add-items',
          items: [{ id: `n${at}`, cells: {} }],
        }),
      ),
    );
    assert.equal((await teacher.api('GET /sets/:setId', { setId })).items.length, 23);
  });

  it('drop unused files to stay within a set’s limit and a teacher’s quota, and else refuse', async () => {
    const [one, other] = [await newSet(colleague), await newSet(colleague)];
    const files = [1, 2, 3, 4].map((fill) => setFile(fill, 17_000_000));
    const put = ({ id }, file) =>
      colleague.api('PUT /sets/:setId/media/:file', { setId: id, ...file });
    const show = (item, file) => ({
      kind: 'cell',
      item,
      column: 'en',
      value: file ? { text: '', picture: `media/${file.file}` } : null,
    });
    const download = ({ file }) => fetch(`${server.url}api/v1/media/${file}`, { method: 'HEAD' });

    for (const file of files.slice(0, 2)) await put(one, file);
    await refused(put(one, files[2]), 'too-large', /A set can have at most 50 MB/);
    await edit(colleague, one.id, show('i0', files[0]), show('i1', files[1]));
    await edit(colleague, one.id, show('i0'));
    const { headers } = await download(files[0]);
    assert.deepEqual(
      ['content-type', 'x-content-type-options', 'cache-control'].map((name) => headers.get(name)),
      ['application/octet-stream', 'nosniff', 'private, max-age=31536000, immutable'],
    );
    await put(one, files[2]);
    const missing = await download(files[0]);
    assert.deepEqual([missing.status, missing.headers.get('cache-control')], [404, 'no-store']);

    await put(other, files[3]);
    const last = setFile(5, 5_000_000);
    await refused(put(other, last), 'too-large', /Your sets can take at most 55 MB/);
    await edit(colleague, one.id, show('i1'));
    await put(other, last);
    assert.equal((await download(files[1])).status, 404);
  });

  it('show nothing of a set to whoever has nothing to do with it', async () => {
    const set = await newSet(teacher, 'Secret test');
    await assign(set.id);
    const { id: scoreId, board } = await postScore(ada, setGame(set));
    const rowsFor = async ({ api }) =>
      (await api('GET /leaderboards/:game/:board', { game: 'memory', board })).rows.length;
    assert.deepEqual(
      await Promise.all([teacher, ada, bo, colleague, stranger].map(rowsFor)),
      [1, 1, 1, 0, 0],
    );
    assert.equal((await bo.api('GET /leaderboards/:game', { game: 'memory' }))[0].board, board);
    const seen = [
      await stranger.api('GET /leaderboards/:game', { game: 'memory' }),
      await colleague.api('GET /classes/:classId/scores', { classId: otherClass.id }),
      await colleague.api('GET /sets', {}),
    ];
    assert.doesNotMatch(JSON.stringify(seen), new RegExp(`Secret|${set.id}`));
    await refused(colleague.api('GET /scores/:scoreId/record', { scoreId }), 'forbidden');
    await refused(assign(set.id, {}, colleague, otherClass.id), 'gone');

    // Its link brings a player who is in none of its maker's classes.
    const { id } = await postScore(stranger, setGame(set));
    assert.equal(
      (await teacher.api('GET /scores/:scoreId/record', { scoreId: id })).game,
      'memory',
    );
    await teacher.api('DELETE /sets/:setId', { setId: set.id });
    await refused(colleague.api('POST /sets', { body: set }), 'id-taken');
    assert.deepEqual(await bo.api('GET /me/assignments', {}), []);
  });

  it('are assigned until played, and the assignment goes with its class', async () => {
    const set = await newSet();
    const { id: to, code } = await teacher.api('POST /classes', { body: { name: 'Club' } });
    await stranger.api('POST /me/classes', { body: { classCode: code } });
    await postScore(stranger, setGame(set));
    await refused(assign(set.id, { due: '2040-02-31' }), 'due');
    await refused(assign(set.id, { game: 'lines' }), 'bad-set');
    for (const due of ['2040-01-01', '2040-02-29']) await assign(set.id, { due }, teacher, to);
    const toDo = async () => (await stranger.api('GET /me/assignments', {})).map(({ due }) => due);
    assert.deepEqual(await toDo(), ['2040-02-29']);
    await postScore(stranger, setGame(set));
    assert.deepEqual(await toDo(), []);
    await teacher.api('DELETE /classes/:classId', { classId: to });
    assert.deepEqual(await teacher.api('GET /sets/:setId/assignments', { setId: set.id }), []);
  });

  it('come over from a static portal to the admin who brings them, with their files and tries', async () => {
    const body = new Blob([readFileSync('libs/store/src/fixtures/backup-3.json')]);
    const bring = async () => (await admin.api('POST /portal-imports', { body })).sets;
    assert.deepEqual([await bring(), await bring()], [1, 0]);
    const [{ id: setId, pictures }] = await admin.api('GET /sets', {});
    assert.ok((await admin.api('GET /media/:file', { file: pictures[0].split('/')[1] })).size);
    const [{ checked, report }] = await admin.api('GET /sets/:setId/tries', { setId });
    assert.deepEqual([checked, report.items.filter(({ wrong }) => wrong).length], [true, 1]);
  });

  (IN_CLUSTER ? it.skip : it)(
    'go from a pupil’s shelf to their teacher’s report and a replay',
    async (test) => {
      const site = await new Site({ shell: true }).start();
      test.after(() => site.stop());
      const set = await newSet(teacher, '<i>Pets</i>');
      await assign(set.id, { due: calendarDate() });
      async function deviceOf(username) {
        const { page } = await openPortal(site, '', { address: server.url, before: AXE });
        await signIn(page, username, PASSWORD);
        return page;
      }
      const pupil = await deviceOf('bo');
      await sees(pupil, '<i>Pets</i> Memory · 4B Due today', '.to-do');
      await find(pupil, `.to-do a[href="#/set/${set.id}/memory"]`);

      await postScore(ada, setGame(set, { cat: 'pez' }));
      const page = await deviceOf('teacher');
      await goTo(page, `#/class/${classId}`);
      await sees(page, '1 of 2 done');
      await press(page, '<i>Pets</i>', 'link');
      await sees(page, '100% cat – gato Missed by 1 of 1 Confused with pez', '.hardest');
      assert.match(await textOf(page, '.class-progress'), /4B: 1 of 2 have played Not yet: bo/);
      await press(page, 'ada');
      await find(page, '.leaders');
      assert.deepEqual(await faultsOf(page, 'The report'), []);
      await page.click('.tries a');
      await find(page, '.cell');
    },
  );
});
