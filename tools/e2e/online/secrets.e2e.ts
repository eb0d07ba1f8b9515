import fc from 'fast-check';
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { replay } from 'parlour/core';
import { rules as memory } from 'parlour/memory/rules';
import { SlowLine } from '../../server/slow-line.js';
import { handsPlugin } from '../fixtures/online-plugins.js';
import { adminOf, install } from '../support/api.js';
import { Crowd, memoryChooser, QUICK_ROOMS } from '../support/room-player.js';
import { TestServer } from '../support/test-server.js';

const WORDS = ['otter', 'walrus', 'badger', 'heron', 'lemur', 'gecko'];

/** What one client does between two moves. */
const DOINGS = {
  nothing() {},
  reconnect: (player) => player.join(player.client.code),
  sync: (player) => player.send('sync'),
  nonsense: (player) => player.match?.play('nonsense'),
  stale: (player) =>
    player.send({ type: 'move', round: player.room.round.id, number: 999, move: 'A1' }),
  otherRound: (player) => player.send({ type: 'move', round: 'another', number: 0, move: 'A1' }),
  replay: (player) => player.send({ type: 'replay', member: 1 }),
  lobby: (player) => player.send('lobby'),
};

describe('all the bytes that a room’s clients receive', () => {
  const server = new TestServer(QUICK_ROOMS);
  const crowd = new Crowd();
  before(async () => {
    await server.start();
    await install(await adminOf(server.url), handsPlugin());
  });
  const opened = [];
  after(() => {
    crowd.close();
    for (const line of opened) line.stop();
    return server.stop();
  });

  /**
   * Plays a game with a latecomer, and gives what each client had received before each move. The
   * traffic is read off its own line, so it has the answers to its requests too.
   */
  async function played({ game, options, count, chooser }, doings) {
    const lines = await Promise.all(
      Array.from({ length: count + 1 }, () => new SlowLine(server.processes[0].port).start()),
    );
    opened.push(...lines);
    const received = lines.map(() => '');
    lines.forEach((line, at) => (line.tap = (bytes) => (received[at] += bytes)));
    const all = lines.map(({ url }, at) => crowd.player(url, `P${at}`));
    const players = await crowd.start(all.slice(0, count), game, options);
    await all[count].join(players[0].client.code);
    const choosers = players.map(chooser);
    const moveOf = (player, at) => player.toMove && choosers[at](player.match.snapshot.view);
    const caughtUp = () =>
      Promise.all(all.map((player) => (player.send('ping'), player.next('pong'))));
    const moments = [];
    const moves = [];
    for (let turn = 0; ; turn++) {
      const [who, doing] = doings[turn % doings.length];
      await caughtUp();
      if (players[0].ending) break;
      await DOINGS[doing](all[who % all.length]);
      await caughtUp();
      moments.push({ moves: [...moves], received: [...received] });
      const order = [...players.keys()].map((at) => (at + who) % count);
      const mover = order.find((at) => moveOf(players[at], at));
      if (mover === undefined) await new Promise((resolve) => setTimeout(resolve, 200));
      else {
        const move = moveOf(players[mover], mover);
        if ((await players[mover].match.play(move)).ok) moves.push([mover, move]);
      }
    }
    const record = await players[0].record();
    crowd.close();
    assert.ok(received[0].includes(record.seed), 'The traffic is not what was read.');
    return { moments, record };
  }

  /** `secretsOf` gives what a client may not know after these moves. The last client is the latecomer. */
  const holdNoSecret = (setup, secretsOf) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(11), fc.constantFrom(...Object.keys(DOINGS))), {
          minLength: 8,
          maxLength: 16,
        }),
        async (doings) => {
          const { moments, record } = await played(setup, doings);
          assert.ok(moments.length >= 6);
          for (const { moves, received } of moments)
            received.forEach((text, client) => {
              for (const secret of [record.seed, ...secretsOf(record, moves, client, text)])
                assert.ok(
                  !text.toLowerCase().includes(secret),
                  `Client ${client} was told "${secret}" after ${moves}.`,
                );
            });
        },
      ),
      { seed: 14, numRuns: 3, endOnFailure: true },
    );

  it('hold no seed and no face-down card of Memory, at a table or in a race', async () => {
    const cards = [0, 2, 4].map((at) => WORDS.slice(at, at + 2));
    const frontsOf = (record) =>
      replay(memory, record)
        .view()
        .fronts.map(({ text }) => text);
    const cellOf = (move) => move.charCodeAt(0) - 65 + 3 * (move[1] - 1);
    for (const opponent of ['friend', 'none']) {
      const options = { rows: 2, cols: 3, revealTime: 200, cards, opponent };
      await holdNoSecret(
        { game: 'memory', options, count: 2, chooser: memoryChooser },
        (record, moves, client, text) => {
          const turned = moves
            .filter(([mover]) => opponent === 'friend' || mover === client)
            .map(([, move]) => cellOf(move));
          for (const [, letters] of text.matchAll(/"cols":3,"cards":(\[[^\]]*\])/g))
            JSON.parse(letters).forEach((letter, card) =>
              assert.ok(!letter || turned.includes(card)),
            );
          return frontsOf(record).filter((_, card) => !turned.includes(card));
        },
      );
    }
  });

  it('hold no answer of Four Pics that the client has not found itself', async () => {
    const answers = WORDS.slice(0, 3);
    const pictures = [1, 2, 3, 4].map((number) => ({
      src: `https://example.org/${number}.png`,
      alt: 'A clue',
    }));
    const pack = {
      format: 1,
      title: 'Beasts',
      puzzles: answers.map((answer) => ({ answer, pictures })),
    };
    const chooser =
      () =>
      ({ bank, length, misses }) => {
        const fits = (answer) =>
          answer.length === length &&
          [...answer.toUpperCase()].every((letter) => bank.includes(letter));
        return `guess:${answers.find((answer) => fits(answer) && !misses.includes(answer.toUpperCase()))}`;
      };
    await holdNoSecret(
      { game: 'four-pics', options: { pack }, count: 2, chooser },
      (_, moves, client) =>
        answers.filter(
          (answer) => !moves.some(([mover, move]) => mover === client && move.endsWith(answer)),
        ),
    );
  });

  it('hold no other seat’s hand or move of a game with secret hands', async () => {
    const chooser =
      () =>
      ({ hand }) =>
        hand[0];
    await holdNoSecret({ game: 'hands', count: 3, chooser }, (record, _, client) =>
      record.moves
        .filter(([, , seat]) => seat !== client)
        .map(([, card]) => card.slice('card'.length)),
    );
  });
});
