import { eventsOf, mount, query, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import { createMatch } from 'parlour/core';
import '../fixtures/hands-games.js';
import { handsRules } from '../fixtures/hands-rules.js';

/** A client for each seat of one match, which keeps its record to itself until the end, as a server would. */
function sharedMatch() {
  const match = createMatch(handsRules(true));
  const listeners = [new Set(), new Set()];
  let moveCount = 0;
  const snapshotFor = (seat) => ({
    ...{
      round: 'shared',
      options: match.options,
      marks: [],
      moveCount,
      seat,
      seats: match.seats,
      secret: true,
    },
    ...{ view: match.view(seat), status: match.status(), result: match.result(seat) },
    ...{ time: 0, due: null, settings: {}, releases: [] },
  });
  const clients = listeners.map((own, seat) => ({
    snapshot: snapshotFor(seat),
    can: { undo: false, pause: false, seek: false, hint: false },
    time: 0,
    moves: [],
    subscribe: (listener) => (own.add(listener), () => own.delete(listener)),
    record: async () =>
      match.status().over ? match.record() : Promise.reject(new Error('Not yet.')),
    async play(move) {
      const answer = match.play(move, seat);
      if (!answer.ok) return answer;
      moveCount++;
      clients.forEach((client, other) => {
        const [before, after] = [client.snapshot, (client.snapshot = snapshotFor(other))];
        for (const listener of listeners[other])
          listener.updated({
            cause: 'move',
            before,
            after,
            seat,
            move: other === seat ? move : undefined,
          });
      });
      return answer;
    },
  }));
  return { clients, listeners };
}

describe('an element with a match that runs elsewhere', () => {
  async function joined() {
    const first = await mount('<secret-hands></secret-hands><secret-hands></secret-hands>');
    const games = [first, first.nextElementSibling];
    const { clients, listeners } = sharedMatch();
    await Promise.all(games.map((game, seat) => game.joinMatch(clients[seat])));
    return { games, listeners };
  }

  it('draws the moves that are pushed to it, and needs no record before the end', async () => {
    const { games } = await joined();
    const ends = eventsOf(games[1], 'game-end');
    expect(await games[1].play('1a')).to.include({ code: 'not-your-turn' });
    await games[0].play('0a');
    await games[1].ready;
    expect([games[1].view.played, query(games[1], '.hand').textContent]).to.deep.equal([
      1,
      '1a 1b',
    ]);
    for (const card of ['1a', '0b', '1b']) await games[card[0]].play(card);
    await until(() => ends.length);
    expect([games[0].phase, ends[0].score, ends[0].record.moves.length]).to.deep.equal([
      'over',
      1,
      4,
    ]);
  });

  it('offers nothing that the match cannot do', async () => {
    const [game] = (await joined()).games;
    await game.play('0a');
    await game.pause();
    await game.seek(0);
    expect([game.phase, await game.undo(), tool(game, 'Pause')]).to.deep.equal([
      'playing',
      false,
      undefined,
    ]);
  });

  it('leaves it for a new game of its own', async () => {
    const { games, listeners } = await joined();
    await games[0].newGame();
    expect([games[0].phase, listeners[0].size]).to.deep.equal(['hand-over', 0]);
  });
});
