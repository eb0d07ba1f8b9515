import assert from 'node:assert/strict';
import { after, before, describe, it, mock } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { createRandom, replay } from 'parlour/core';
import { rules } from 'parlour/memory/rules';
import { Crowd, memoryChooser, QUICK_ROOMS } from '../support/room-player.js';
import { eventually } from '../support/site.js';
import { IN_CLUSTER, KILLS, TestServer } from '../support/test-server.js';

const TABLES = 6;
const OPTIONS = { rows: 4, cols: 4, revealTime: 200, opponent: 'friend' };

// The Colyseus client warns of each socket that a kill cuts short.
mock.method(console, 'warn', () => {});

describe('rooms whose process is killed', () => {
  const server = new TestServer(QUICK_ROOMS);
  const crowd = new Crowd();
  before(() => server.start());
  after(() => (crowd.close(), server.stop()));

  /** Each move of the record was acknowledged once, and whatever either player was shown is a moment of it. */
  function check(players, acknowledged, record) {
    const { id } = players[0].room.round;
    const movers = record.moves.map((_, count) => {
      const match = replay(rules, record, count);
      match.advance(record.moves[count][0] - match.time);
      return match.status().turn;
    });
    players.forEach((player, at) => {
      const { seat } = player.match.snapshot;
      assert.deepEqual(
        acknowledged[at],
        record.moves.filter((_, count) => movers[count] === seat).map(([, move]) => move),
      );
      let shown;
      for (const message of player.heard.splice(0)) {
        if (message.type === 'match') shown = message.round === id ? [...message.moves] : undefined;
        if (message.type === 'step' && message.move) shown?.push(message.move);
        if (shown)
          assert.deepEqual(
            shown,
            record.moves.slice(0, shown.length).map(([, move]) => move),
          );
      }
    });
  }

  it(`lose no acknowledged move and play none twice, through ${KILLS} kills, and every match ends`, async () => {
    const { below } = createRandom('kills');
    let [moves, rounds, killing] = [0, 0, true];

    async function playRounds(players) {
      for (;;) {
        const acknowledged = players.map(() => []);
        await Promise.all(
          players.map((player, at) =>
            player.playOn(memoryChooser(), (move) => (moves++, acknowledged[at].push(move))),
          ),
        );
        await Promise.all(players.map((player) => player.until(() => player.match?.can.seek)));
        assert.equal(players[0].ending, 'played');
        check(players, acknowledged, await players[0].record());
        rounds++;
        if (!killing) return;
        const { id } = players[0].room.round;
        await eventually(() => {
          for (const player of players) if (player.room.round?.id === id) player.send('rematch');
          return setTimeout(
            100,
            players.every(({ match }) => match && match.snapshot.round !== id),
          );
        }, 'the rematch');
      }
    }

    const tables = await Promise.all(
      Array.from({ length: TABLES }, () =>
        crowd.start(
          ['Ada', 'Bo'].map((name) => crowd.player(server.url, name)),
          'memory',
          OPTIONS,
        ),
      ),
    );
    const playing = Promise.all(tables.map(playRounds));
    // It goes on until a rematch is under way.
    for (let kill = 0; kill < KILLS || !rounds; kill++) {
      const before = moves;
      await Promise.race([playing, eventually(() => moves >= before + TABLES, 'moves')]);
      await setTimeout(below(40));
      const process = server.processes[kill % server.processes.length];
      await process.stop('SIGKILL');
      await process.start();
      // Only to save time: else they would wait for their next try.
      for (const { client } of tables.flat()) client.wake();
    }
    killing = false;
    await playing;
    assert.ok(rounds > TABLES, `Only ${rounds} rounds were played.`);
  });

  it(
    'have one owner, also when a process that was taken for dead wakes up',
    { skip: !IN_CLUSTER },
    async () => {
      const [first, second] = server.processes;
      const [ada, bo] = await crowd.start(
        ['Ada', 'Bo'].map((name) => crowd.player(first.url, name)),
        'memory',
        OPTIONS,
      );
      first.child.kill('SIGSTOP');
      // This move waits in the frozen process's socket.
      void ada.match.play('A1');
      const moved = await crowd
        .player(second.url, 'Ada', { key: ada.entrance.key })
        .join(ada.client.code);
      await moved.until(() => moved.toMove);
      assert.deepEqual(await moved.match.play('B2'), { ok: true });
      const heard = ada.heard;
      ada.close();
      first.child.kill('SIGCONT');
      await bo.until(() => bo.match.moves.length);
      assert.deepEqual(bo.match.moves, ['B2']);
      assert.ok(![...heard, ...bo.heard].some(({ move }) => move === 'A1'));
      await Promise.all([moved, bo].map((player) => player.playOn(memoryChooser())));
    },
  );
});
