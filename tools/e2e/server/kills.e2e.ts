import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomSeed } from 'parlour/core';
import { adminOf, memoryGame, newUser, postScore, usernameOf } from '../support/api.js';
import { KILLS, TestServer } from '../support/test-server.js';

const PLAYERS = 6;
const GAMES_A_KILL = 4;

it(`a server that is killed ${KILLS} times under load loses and doubles no score`, async (test) => {
  const server = new TestServer();
  test.after(() => server.stop());
  const admin = await adminOf((await server.start()).url);
  const players = [];
  for (let at = 0; at < PLAYERS; at++)
    players.push({ ...(await newUser(server.url, admin, usernameOf(at))), acknowledged: [] });
  // They get better, so that bests change around every kill.
  const games = Array.from({ length: KILLS * GAMES_A_KILL }, () =>
    memoryGame({ options: { rows: 4, cols: 4 } }),
  ).sort((a, b) => b.score - a.score);
  let resent = 0;

  /** As the outbox does: the same id again, until it is acknowledged. */
  async function deliver(player, game, restarted) {
    const id = randomSeed();
    for (let tries = 0; ; tries++) {
      try {
        await postScore(player, game, id);
        return player.acknowledged.push({ id, score: game.score });
      } catch (error) {
        if (error.code !== 'offline' || tries > 5) throw error;
        resent++;
        // In a cluster, the first retry meets the other process while the database is still busy.
        if (tries) await restarted();
      }
    }
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const victim = server.processes[kill % server.processes.length];
    const own = games.slice(kill * GAMES_A_KILL, (kill + 1) * GAMES_A_KILL);
    let [sent, killed] = [0, false];
    let restart;
    const restartOnce = () =>
      (restart ??= (async () => {
        await sleep(kill % 7);
        await victim.stop('SIGKILL');
        killed = true;
        await victim.start();
      })());
    await Promise.all(
      [...players, ...players].map(async (player) => {
        while (!killed) {
          await deliver(player, own[sent++ % own.length], restartOnce);
          if (sent > 4 * PLAYERS) void restartOnce();
        }
      }),
    );
    await restart;
    const { rows } = await admin.api('GET /leaderboards/:game/:board', {
      game: 'memory',
      board: 'solo-4x4',
    });
    assert.deepEqual(
      rows.map(({ name, score }) => [name, score]).sort(),
      players.map(({ acknowledged }, at) => [
        usernameOf(at),
        Math.min(...acknowledged.map(({ score }) => score)),
      ]),
    );
  }

  const brief = (scores) => scores.map(({ id, score }) => `${id} ${score}`).sort();
  for (const { api, acknowledged } of players) {
    const { scores } = await api('GET /me/data', {});
    assert.deepEqual(brief(scores), brief(acknowledged));
    assert.ok(scores.every(({ hasRecord }) => hasRecord));
  }
  assert.ok(resent, 'No kill met a request.');
  const kept = players.flatMap(({ acknowledged }) => acknowledged).length;
  test.diagnostic(`${kept} scores were kept, and ${resent} requests were sent again.`);
});
