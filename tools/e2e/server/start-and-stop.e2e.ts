import { sql } from 'kysely';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { connect } from '../../../apps/server/src/database/connect.js';
import { SCHEMA_VERSION } from '../../../apps/server/src/database/migrations.js';
import { newDatabases, runsStores } from '../../cluster/databases.js';
import { adminOf, memoryGame } from '../support/api.js';
import { QUICK_CLI_VARIABLE, ServerProcess } from '../support/server-process.js';
import { eventually } from '../support/site.js';
import { IN_CLUSTER, TestServer } from '../support/test-server.js';

// These tests start the very files that a user does.
delete process.env[QUICK_CLI_VARIABLE];

describe('a server’s processes', () => {
  it('finish a request that is under way at SIGTERM, and exit with 0', async (test) => {
    const server = new TestServer();
    test.after(() => server.stop());
    const admin = await adminOf((await server.start()).url);
    const [first] = server.processes;
    const { record, score } = memoryGame();
    const posting = request(`${first.url}api/v1/scores`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${admin.token}`,
        'content-type': 'application/json',
        expect: '100-continue',
      },
    });
    await once(posting, 'continue');
    const stopped = first.stop('SIGTERM');
    await eventually(() => first.stdout.includes('Finishing what is under way'));
    const [answer] = await once(
      posting.end(JSON.stringify({ id: 'last', game: 'memory', record })),
      'response',
    );
    assert.deepEqual([answer.statusCode, (await json(answer)).score], [200, score]);
    await stopped;
    assert.equal(first.child.exitCode, 0);
    await first.start();
    assert.equal((await admin.api('GET /scores', {}))[0].id, 'last');
  });

  it('migrate an empty database once and make one admin when they start together, and refuse a newer one', async (test) => {
    const server = new TestServer();
    const databaseUrl = IN_CLUSTER ? (await newDatabases(runsStores())).postgres : undefined;
    const env = { ...server.env, PARLOUR_DATABASE_URL: databaseUrl };
    server.processes = [0, 1, 2, 3].map(() => new ServerProcess(env));
    let db = undefined;
    test.after(async () => (await db?.destroy(), server.stop()));
    await server.resume();
    for (const { url } of server.processes) {
      const { items } = await (await adminOf(url)).api('GET /users', {});
      assert.deepEqual(
        items.map(({ username, role }) => [username, role]),
        [['admin', 'admin']],
      );
    }
    await server.halt();

    db = await connect({ data: env.PARLOUR_DATA, databaseUrl });
    assert.equal((await sql`select * from migrations`.execute(db)).rows.length, SCHEMA_VERSION);
    await sql`insert into migrations values (99)`.execute(db);
    const [first] = server.processes;
    await assert.rejects(first.start(), /from a newer Parlour: its version is 99.*Update Parlour/);
    assert.equal(first.child.exitCode, 1);
  });
});
