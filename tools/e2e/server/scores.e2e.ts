import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { randomSeed } from 'parlour/core';
import { connect } from '../../../apps/server/src/database/connect.js';
import { RecordQuota } from '../../../apps/server/src/scores/record-quota.js';
import { KINDS, randomGame } from '../../soak/random-games.js';
import { plainPlugin, pluginWithRules } from '../fixtures/plugins.js';
import {
  adminOf,
  install,
  memoryGame,
  newUser,
  postScore,
  refused,
  usernameOf,
} from '../support/api.js';
import { TestServer } from '../support/test-server.js';
import assert from 'node:assert/strict';

const server = new TestServer();
let admin, ada;
before(async () => {
  admin = await adminOf((await server.start()).url);
  ada = await newUser(server.url, admin, 'ada');
});
after(() => server.stop());

const dayAt = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const post = (body) =>
  ada.api('POST /scores', { body: { id: randomSeed(), game: 'memory', ...body } });

describe('a score that is posted', () => {
  it('is what the server’s replay makes it, whatever else is said', async () => {
    const { record, score } = memoryGame();
    const kept = await post({ record, board: 'solo-9x9', ranked: false, at: 1, userId: admin.id });
    assert.deepEqual(
      [kept.score, kept.ranked, kept.checked, kept.board, kept.userId, kept.at > 1],
      [score, true, true, 'solo-2x3', ada.id, true],
    );
    assert.equal((await post({ record: { ...record, marks: ['hint'] } })).ranked, false);
  });

  it('is refused with its cause where it is forged', async () => {
    const { record, score } = memoryGame();
    await refused(post({ record, score: 1 }), 'bad-result', new RegExp(`gives ${score}, not 1`));
    await refused(post({ score: 1 }), 'bad-result', /needs its "record"/);
    await refused(
      post({ record: { ...record, moves: record.moves.slice(0, 2) } }),
      'bad-result',
      /unfinished/,
    );
    await refused(post({ record: { ...record, moves: [[0, 'z9']] } }), 'bad-record', /z9/);
    await refused(post({ record, game: 'lines' }), 'bad-result', /another game/);
    await refused(post({ record, game: 'chess' }), 'no-game');
    await refused(post({ record: 'text' }), 'bad-record');
  });

  it('is kept once, however often and at once it comes, and its id is nobody else’s', async () => {
    const bo = await newUser(server.url, admin, 'bo');
    const [id, game] = [randomSeed(), memoryGame()];
    const answers = await Promise.all(Array.from({ length: 10 }, () => postScore(bo, game, id)));
    for (const answer of [...answers, await postScore(bo, memoryGame(), id)])
      assert.deepEqual(answer, answers[0]);
    assert.equal((await bo.api('GET /users/:userId/holdings', { userId: bo.id })).scores, 1);
    await refused(postScore(ada, game, id), 'id-taken');
  });

  it('ranks in a daily game only as a first try, on or soon after its day', async () => {
    const daily = (days) => postScore(ada, memoryGame({ daily: dayAt(days) }));
    assert.deepEqual(
      [(await daily(0)).ranked, (await daily(0)).ranked, (await daily(-30)).ranked],
      [true, false, false],
    );
    await ada.api('PUT /me/daily-tries', {
      body: { game: 'memory', date: dayAt(-1), roundId: 'on another device' },
    });
    assert.equal((await daily(-1)).ranked, false);
    await refused(daily(3), 'bad-result', /has not begun/);
  });

  it('loses its record, but not its place, once its player’s later ones fill their quota', async (test) => {
    const cy = await newUser(server.url, admin, 'cy');
    const games = Array.from({ length: 14 }, () => memoryGame()).sort((a, b) => a.score - b.score);
    const ids = [];
    for (const game of games) ids.push((await postScore(cy, game)).id);
    const db = await connect({
      data: server.env.PARLOUR_DATA,
      databaseUrl: server.env.PARLOUR_DATABASE_URL,
    });
    test.after(() => db.destroy());
    await db
      .updateTable('records')
      .set({ record: 'x'.repeat(4_000_000) })
      .where('id', 'in', ids)
      .execute();
    await new RecordQuota(db).add(cy.id, 5_000_000);
    const { scores } = await cy.api('GET /me/data', {});
    const lost = scores.filter(({ hasRecord }) => !hasRecord).map(({ id }) => ids.indexOf(id));
    assert.deepEqual([scores.length, lost.sort()], [14, [1, 2]]);
  });

  it('is on a leaderboard that has pages, and the caller’s own row', async () => {
    const board = { game: 'memory', board: 'solo-2x4' };
    const players = [];
    for (let at = 0; at < 7; at++) {
      const caller = await newUser(server.url, admin, usernameOf(at));
      const games = [0, 1].map(() => memoryGame({ options: { rows: 2, cols: 4 } }));
      await Promise.all(games.map((game) => postScore(caller, game)));
      players.push({
        caller,
        name: usernameOf(at),
        score: Math.min(...games.map(({ score }) => score)),
      });
    }
    const expected = players
      .sort((a, b) => a.score - b.score)
      .map(({ name, score }, at) => [at + 1, name, score]);
    const page = (query) =>
      players[6].caller.api('GET /leaderboards/:game/:board', { ...board, query });
    const [first, second] = [await page({ limit: 4 }), await page({ limit: 4, after: 4 })];
    const brief = ({ rank, name, score }) => [rank, name, score];
    assert.deepEqual([...first.rows, ...second.rows].map(brief), expected);
    assert.deepEqual([first.more, second.more, brief(first.own)], [true, false, expected[6]]);
  });
});

describe('a plugin on a server', () => {
  const go = (game) =>
    post({
      game,
      record: { format: 1, game, version: 1, options: {}, seed: 'a', moves: [[0, 'go']], time: 0 },
    });

  it('has rules that reach nothing of the server’s, and keep nothing between checks', async () => {
    const seen = `[typeof process, typeof require, typeof fetch, typeof setTimeout].filter((type) => type !== 'undefined').length`;
    await install(
      admin,
      pluginWithRules(
        'nosy',
        '',
        `${seen} + (globalThis.calls = (globalThis.calls ?? 0) + 1) * 10`,
      ),
    );
    assert.deepEqual([(await go('nosy')).score, (await go('nosy')).score], [10, 10]);
  });

  for (const [id, play, code, cause] of [
    ['loops', '(() => { for (;;); })()', 'timed-out', /in time/],
    [
      'hogs',
      '(() => { for (const all = []; ; ) all.push(new Uint8Array(2e7).fill(1)); })()',
      'rules-failed',
      /memory/,
    ],
    ['throws', '(() => { throw new Error("No dice") })()', 'rules-failed', /No dice/],
    ['recurses', '(function again() { return again() + 1 })()', 'rules-failed', /stack/],
  ]) {
    it(`whose rules are of the kind that ${id} costs that one request`, async () => {
      await install(
        admin,
        pluginWithRules(id, '', '3', `move === 'go' ? ${play} : { over: true }`),
      );
      const bad = refused(go(id), code, cause);
      const record = {
        format: 1,
        game: id,
        version: 1,
        options: {},
        seed: 'a',
        moves: [[0, 'stop']],
        time: 0,
      };
      const [, own, other] = await Promise.all([bad, post({ game: id, record }), postScore(ada)]);
      assert.deepEqual([own.score, other.checked], [3, true]);
    });
  }

  it('whose rules give no number is refused', async () => {
    await install(admin, pluginWithRules('vague', '', '"many"'));
    await refused(go('vague'), 'rules-failed', /not a board and a score/);
  });

  it('without rules has one board of unchecked scores', async () => {
    await install(admin, plainPlugin('plain'));
    const { board, score, checked } = await post({ game: 'plain', score: 7 });
    assert.deepEqual([board, score, checked], ['all', 7, false]);
  });

  it('serves its files so that none can run as a page, and takes no id of another game', async () => {
    await install(admin, { ...plainPlugin('paged'), 'page.html': '<script>alert(1)</script>' });
    const { headers } = await fetch(`${server.url}api/v1/plugins/paged/file?path=page.html`);
    assert.deepEqual(
      ['content-type', 'content-disposition', 'x-content-type-options'].map((name) =>
        headers.get(name),
      ),
      ['application/octet-stream', 'attachment', 'nosniff'],
    );
    await refused(install(admin, plainPlugin('memory')), 'conflict', /taken by Memory/);
  });

  for (const kind of KINDS) {
    const { id } = kind.rules;
    it(`gives ${id}’s results in QuickJS as they are in V8`, async () => {
      const game = `copy-${id}`;
      const rules = `${readFileSync(`dist/embed/${id}-game/rules.js`, 'utf8')};
        var parlourGame = { rules: { ...parlourGame.rules, id: '${game}' } };`;
      await install(admin, { ...plainPlugin(game, '', { rules: 'rules.js' }), 'rules.js': rules });
      const record = { ...randomGame(kind, 0).record(), marks: [] };
      const own = await post({ game: id, record });
      const copy = await post({ game, record: { ...record, game } });
      assert.deepEqual([copy.board, copy.score, copy.ranked], [own.board, own.score, true]);
    });
  }
});
