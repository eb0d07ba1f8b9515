import { createApi } from '#protocol';
import { sql } from 'kysely';
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { inEnglish } from 'parlour/core';
import { connect } from '../../../apps/server/src/database/connect.js';
import { pluginWithRules } from '../fixtures/plugins.js';
import { adminOf, install, memoryGame, postScore } from '../support/api.js';
import { setGame, setOfPairs } from '../support/sets.js';
import { TestServer } from '../support/test-server.js';

const ORIGIN = 'https://blog.example';

describe('a server, for readers of any language,', () => {
  const server = new TestServer();
  let admin;
  before(async () => (admin = await adminOf((await server.start()).url)));
  after(() => server.stop());

  it('upgrades a database of migration 4, whose boards gain their phrases with the next score', async () => {
    const visitor = createApi(server.url, { origin: ORIGIN });
    const onBoard = { site: 'blog', game: 'memory', board: 'solo-2x3' };
    async function playAs(nickname) {
      await postScore(admin);
      const body = { nickname, game: 'memory', record: memoryGame().record };
      await visitor('POST /sites/:site/scores', { site: 'blog', body });
    }
    const names = async () =>
      [
        (await admin.api('GET /leaderboards/:game', onBoard))[0],
        (await admin.api('GET /me/data', {})).scores[0],
        (await visitor('GET /sites/:site/leaderboards/:game/:board', onBoard)).board,
      ].map(({ label, labelPhrase }) => [label, labelPhrase && inEnglish(labelPhrase)]);

    await admin.api('PUT /sites/:site', { site: 'blog', body: { origins: [ORIGIN] } });
    await playAs('Ada');
    await server.halt();
    const { PARLOUR_DATA: data, PARLOUR_DATABASE_URL: databaseUrl } = server.env;
    const db = await connect({ data, databaseUrl });
    for (const statement of [
      'alter table boards drop column "labelPhrase"',
      'alter table "siteScores" drop column "labelPhrase"',
      'alter table scores drop column "unfinishedPhrase"',
      'delete from migrations where version = 5',
    ])
      await sql.raw(statement).execute(db);
    await db.destroy();
    await server.resume();

    assert.deepEqual(await names(), Array(3).fill(['2×3, alone', undefined]));
    await playAs('Bo');
    assert.deepEqual(await names(), Array(3).fill(['2×3, alone', '2×3, alone']));
  });

  it('keeps the phrase of a set’s board, deep as that is', async () => {
    const score = await postScore(admin, setGame(setOfPairs('Pets', ['dog perro', 'cat gato'])));
    assert.equal(inEnglish(score.labelPhrase), score.label);
  });

  it('keeps a plugin’s phrases with their label, and drops a bad one but not its score', async () => {
    async function playWith(fields) {
      const files = pluginWithRules('dice');
      const rules = files['rules.js'].replace("label: 'All'", `...${JSON.stringify(fields)}`);
      await install(admin, { ...files, 'rules.js': rules });
      const record = { format: 1, game: 'dice', version: 1, options: {}, seed: 'a', time: 0 };
      const { id } = await postScore(admin, {
        record: { ...record, moves: [[0, 'go']], marks: [] },
      });
      const score = (await admin.api('GET /me/data', {})).scores.find((each) => each.id === id);
      return [score.label, score.labelPhrase, score.unfinishedPhrase];
    }
    const said = { text: '{count} left', values: { count: 2 } };
    assert.deepEqual(
      await playWith({ label: 'A', labelPhrase: said, unfinished: 'B', unfinishedPhrase: said }),
      ['A', said, said],
    );
    const bad = { text: '{a}', values: { a: null } };
    assert.deepEqual(
      await playWith({ label: 'C', labelPhrase: bad, unfinished: 'D', unfinishedPhrase: bad }),
      ['C', undefined, undefined],
    );
  });

  it('gives a phrase beside a refusal’s English, as its OpenAPI document says', async () => {
    const user = { username: 'admin', password: 'long enough' };
    await assert.rejects(admin.api('POST /users', { body: user }), {
      message: 'The username admin is taken.',
      phrase: { text: 'The username {username} is taken.', values: { username: 'admin' } },
    });
    await assert.rejects(admin.api('POST /classes', { body: { name: ' ' } }), {
      message: 'The body is wrong at "name". It cannot be empty.',
      phrase: { text: 'A text is needed here.' },
    });
    const { components } = await (await fetch(`${server.url}api/openapi.json`)).json();
    const { schema } = components.responses.refusal.content['application/json'];
    assert.deepEqual(
      [schema.properties.phrase.$ref, schema.required],
      ['#/components/schemas/phrase', ['code', 'message']],
    );
  });

  it('lists classes as people sort names', async () => {
    const names = ['2B', '10A', 'ardillas', 'Äsche', 'Zebras'];
    for (const name of names.toReversed()) await admin.api('POST /classes', { body: { name } });
    assert.deepEqual(
      (await admin.api('GET /classes', {})).map(({ name }) => name),
      names,
    );
  });
});
