import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pluginWithRules } from '../fixtures/plugins.js';
import {
  adminOf,
  install,
  memoryGame,
  newUser,
  postScore,
  refused,
  signInTo,
} from '../support/api.js';
import { serverCommand } from '../support/server-process.js';
import { setFile, setGame, setOfPairs } from '../support/sets.js';
import { TestServer } from '../support/test-server.js';

const fixture = (format) => `libs/store/src/fixtures/backup-${format}.json`;
const rowsIn = (file, table) =>
  JSON.parse(readFileSync(file, 'utf8')).batches.flatMap(([name, rows]) =>
    name === table ? rows : [],
  );

function started(test) {
  const server = new TestServer();
  test.after(() => server.stop());
  return server.start();
}

/** Without its time, and with each table's rows in an order that no database's collation changes. */
const contentsOf = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .slice(1, -1)
    .flatMap((line) => {
      const [table, rows] = JSON.parse(line);
      return rows.map((row) => JSON.stringify([table, row]));
    })
    .sort();

describe('a server’s backup', () => {
  it('moves everything to SQLite and back, and one that is damaged changes nothing', async (test) => {
    const server = await started(test);
    const admin = await adminOf(server.url);
    const ada = await newUser(server.url, admin, 'ada');
    const { id: classId, code } = await admin.api('POST /classes', { body: { name: 'Şule’s' } });
    await ada.api('POST /me/classes', { body: { classCode: code } });
    await install(admin, pluginWithRules('dice'));
    await postScore(ada);
    const set = setOfPairs('Pets', ['dog perro', 'cat gato']);
    await admin.api('POST /sets', { body: set });
    await admin.api('PUT /sets/:setId/media/:file', { setId: set.id, ...setFile(255, 9) });
    await admin.api('PUT /classes/:classId/assignments', {
      classId,
      body: { setId: set.id, game: 'memory' },
    });
    await postScore(ada, setGame(set));
    await postScore(ada, memoryGame({ daily: new Date().toISOString().slice(0, 10) }));
    await ada.api('PUT /me/kept', {
      body: { game: '', part: 'settings', value: { theme: 'dark' }, age: 0 },
    });
    const round = { id: 'a', record: memoryGame().record };
    await ada.api('PUT /me/rounds', {
      body: { game: 'memory', slot: '', round, version: 'v', age: 0 },
    });
    await admin.api('PUT /sign-up-policy', { body: { policy: 'open' } });
    await admin.api('PUT /sites/:site', { site: 'blog', body: { origins: ['blog.example'] } });
    await fetch(`${server.url}api/v1/sites/blog/scores`, {
      method: 'POST',
      headers: { origin: 'https://blog.example', 'content-type': 'application/json' },
      body: JSON.stringify({ nickname: 'Bo', game: 'memory', record: round.record }),
    });

    const [first, second, third, bad] = [1, 2, 3, 4].map((name) =>
      join(server.folder, `${name}.jsonl`),
    );
    assert.equal((await server.command('backup', first)).status, 0);
    assert.equal(new Set(contentsOf(first).map((row) => JSON.parse(row)[0])).size, 19);
    const sqlite = { PARLOUR_DATA: join(server.folder, 'other') };
    assert.match(
      (await serverCommand(['restore', first], sqlite)).output,
      /Restored to .*, with 2 users/,
    );
    await serverCommand(['backup', second], sqlite);

    const text = readFileSync(second, 'utf8');
    for (const [damaged, cause] of [
      [text.slice(0, -20), /cut short or damaged at line/],
      [text.replace('"username"', '"nickname"'), /damaged at line 3/],
      [text.replace(/"format":\d+/, '"format":99'), /newer Parlour/],
      ['Dear diary', /not a Parlour backup/],
    ]) {
      writeFileSync(bad, damaged);
      const { status, output } = await server.command('restore', bad);
      assert.deepEqual([status, cause.test(output)], [1, true], output);
    }
    assert.match(
      (await server.command('backup', bad)).output,
      /is no backup, so it was not replaced/,
    );
    await newUser(server.url, admin, 'later');

    writeFileSync(second, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    const { output } = await server.command('restore', second);
    assert.match(readFileSync(/before is in (.*)\.$/m.exec(output)[1], 'utf8'), /later/);
    writeFileSync(third, await (await (await adminOf(server.url)).api('GET /backup', {})).text());
    assert.deepEqual(contentsOf(third), contentsOf(first));
    await signInTo(server.url, 'ada');
  });

  for (const format of [2, 3, 4, 5])
    it(`of format ${format} restores whole`, async (test) => {
      const server = await started(test);
      const [released, again] = [
        `tools/e2e/fixtures/server-backup-${format}.jsonl`,
        join(server.folder, 'again.jsonl'),
      ];
      await server.command('restore', released);
      await server.command('backup', again);
      // A later format's rows may have more columns.
      const [before, after] = [released, again].map((file) =>
        contentsOf(file).map((row) => JSON.parse(row)),
      );
      const restored = ([table, row]) =>
        after.some(
          ([name, other]) =>
            name === table && Object.keys(row).every((column) => row[column] === other[column]),
        );
      assert.deepEqual([before.filter((row) => !restored(row)), after.length], [[], before.length]);
      const { rows } = await (
        await signInTo(server.url, 'ada')
      ).api('GET /leaderboards/:game/:board', { game: 'memory', board: 'solo-2x3' });
      assert.deepEqual(
        rows.map(({ rank, name }) => [rank, name]),
        [[1, 'ada']],
      );
    });

  it('is not made of a folder that has no database', async (test) => {
    const server = new TestServer();
    test.after(() => server.stop());
    const data = join(server.folder, 'mistyped');
    const { status, output } = await serverCommand(
      ['backup', join(server.folder, 'x'), '--data', data],
      {},
    );
    assert.deepEqual(
      [status, /no database in .*mistyped/.test(output), existsSync(data)],
      [1, true, false],
    );
  });
});

describe('a static portal’s backup', () => {
  for (const format of [1, 2, 3]) {
    it(`of format ${format} restores whole, and its users sign in, but for default passwords`, async (test) => {
      const server = await started(test);
      await server.halt();
      const file = fixture(format);
      assert.match(
        (await server.command('restore', file)).output,
        /^Restored to .*, with 3 users\.\nWhat was/,
      );
      await server.resume();
      await refused(signInTo(server.url, 'user', 'user'), 'wrong-credentials');
      await refused(signInTo(server.url, 'Ada', 'not hers'), 'wrong-credentials');
      const { api } = await signInTo(server.url, 'Ada');
      const data = await api('GET /me/data', {});
      assert.deepEqual([data.user.profile.name, data.user.profile.city], ['Şule Игрок', 'Köln']);
      const played = [...rowsIn(file, 'scores'), ...rowsIn(file, 'pending')];
      const all = await (await adminOf(server.url)).api('GET /scores', {});
      const brief = (scores) => scores.map(({ id, score }) => `${id} ${score}`).sort();
      assert.deepEqual(brief(all), brief(played));
      for (const { id, record } of rowsIn(file, 'records'))
        assert.deepEqual(await api('GET /scores/:scoreId/record', { scoreId: id }), record);
      assert.equal(
        (await (await adminOf(server.url)).api('GET /sets', {})).length,
        rowsIn(file, 'sets').length,
      );
      assert.equal(data.rounds.length, rowsIn(file, 'saved').length);
      assert.equal(data.dailyTries.length, rowsIn(file, 'dailyTries').length);
      assert.equal(data.kept.find(({ game }) => game === '').value.theme, 'dark');
      const script = await api('GET /plugins/:pluginId/file', {
        pluginId: 'clicker',
        query: { path: 'game.js' },
      });
      assert.match(await script.text(), /acme-clicker/);

      const backup = await (await (await adminOf(server.url)).api('GET /backup', {})).text();
      assert.ok(!backup.includes('PBKDF2') && backup.includes('$argon2id$'));
      await signInTo(server.url, 'Ada');
    });
  }

  it('is brought over beside what is there: checked, as users, with two devices’ `user` apart, and once', async (test) => {
    const server = await started(test);
    const admin = await adminOf(server.url);
    await newUser(server.url, admin, 'ada');
    const text = readFileSync(fixture(1), 'utf8');
    const [{ id: adasId }] = rowsIn(fixture(1), 'users');
    const bring = (file) => admin.api('POST /portal-imports', { body: new Blob([file]) });
    const edited = text
      .replace('"role":"user"', '"role":"admin"')
      .replace(/("game":"memory"[^}]*"score":)\d+/, '$1-1');
    const first = await bring(edited);
    assert.deepEqual(
      [first.users, first.renamed, first.refused.length],
      [1, [{ from: 'Ada', to: 'adab' }], 1],
    );
    assert.equal(
      (await (await signInTo(server.url, 'adab')).api('GET /me/data', {})).user.role,
      'user',
    );
    const [{ enabled }] = await admin.api('GET /plugins', {});
    assert.deepEqual([first.plugins.length, enabled], [1, false]);
    assert.deepEqual(await bring(edited), {
      ...first,
      users: 0,
      scores: 0,
      renamed: [],
      plugins: [],
    });

    for (const [device, renamed] of [
      ['a', []],
      ['b', [{ from: 'user', to: 'userb' }]],
    ]) {
      let own = text.replaceAll(`"userId":"${adasId}"`, '"userId":"default-user"');
      for (const { id } of rowsIn(fixture(1), 'scores')) own = own.replaceAll(id, device + id);
      assert.deepEqual(await bring(own), {
        users: 1,
        scores: rowsIn(fixture(1), 'scores').length,
        sets: 0,
        renamed,
        plugins: [],
        refused: [],
      });
    }
    await refused(bring(text.slice(0, 5000)), 'bad-backup', /cut short/);
  });
});
