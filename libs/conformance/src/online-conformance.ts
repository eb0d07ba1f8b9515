import {
  accessibilityFaults,
  eventsOf,
  query,
  queryAll,
  mount,
  tool,
  until,
  watchWorkers,
} from '#testing';
import { expect } from '@open-wc/testing';
import { replay, type GameRecord, type Rules } from 'parlour/core';

/** What every game's element must hold to while a room plays its match. `finished` is a game for one. */
export function onlineConformance(tag: string, rules: Rules, finished: () => GameRecord): void {
  describe(`<${tag}> conforms online`, () => {
    const workers = watchWorkers();
    let whole: GameRecord;
    let place;
    before(() => (whole = finished()));
    afterEach(() => place.close());

    /** An element in a race of one, which the room has played up to this many of the game's moves. */
    async function racing(count: number) {
      const [{ followLine }, { LocalRoom }] = await Promise.all([
        import('#host/online'),
        import('#rooms/local'),
      ]);
      place = new LocalRoom(rules);
      const guest = await place.join('Ada');
      guest.send({ type: 'set', seats: 1, raceSeconds: 3600 });
      await guest.ask('start', 'match', 'stream');
      const { deal, state } = place.stored;
      const dealt = { ...whole, marks: [], moves: [], time: 0 };
      deal.record = dealt;
      deal.shown = { ...deal.shown, ...rules.publicOptions?.(dealt.options) };
      place.stored.moves = [whole.moves.slice(0, count).map(([time, move]) => [time, move, 0])];
      state.round.time = whole.moves[count][0];
      place.rebuild();

      const box = await mount(`<${tag}></${tag}>`).then(({ parentElement }) => parentElement);
      const host = { open: async () => ({}), attach: (_, hosted) => followLine(guest, hosted) };
      box.addEventListener('context-request', (event) => event.callback(host));
      box.innerHTML = `<${tag}></${tag}>`;
      const game = box.firstElementChild;
      await guest.connect();
      await until(() => game.gameState.live?.online);
      await game.ready;
      return { game, guest };
    }

    it('shows the room’s game, with no way to undo, pause, get help or deal another', async () => {
      const { game } = await racing(2);
      expect([game.phase, game.moves]).to.deep.equal([
        'playing',
        whole.moves.slice(0, 2).map(([, move]) => move),
      ]);
      const labels = queryAll(game, '.tools button').map((button) => button.ariaLabel);
      for (const label of [
        'New game',
        'Options',
        'Undo',
        'Pause',
        'Hint',
        'Watch the computer play',
      ])
        expect(labels).not.to.include(label);
      await Promise.all([game.newGame(), game.pause(), game.quitGame(), game.seek(0), game.undo()]);
      expect([game.phase, game.moves.length]).to.deep.equal(['playing', 2]);
      expect(await accessibilityFaults(game)).to.deep.equal([]);
    });

    it('plays the last move there, and ends with the room’s record and a replay', async () => {
      const { game, guest } = await racing(whole.moves.length - 1);
      const ends = eventsOf(game, 'game-end');
      expect(await game.play(whole.moves.at(-1)![1])).to.deep.equal({ ok: true });
      await until(() => ends.length && guest.round.ending);
      const [{ record, result }] = place.results[0].scores;
      expect([ends.length, ends[0].score, ends[0].record.moves]).to.deep.equal([
        1,
        result.score,
        record.moves,
      ]);
      await until(() => tool(game, 'Replay'));
      expect(query(game, '.panel.result')).to.exist;
      await game.seek(1);
      expect(game.view).to.deep.equal(replay(rules, record, 1).view());
    });

    it('is at the same move after the room is rebuilt', async () => {
      const { game, guest } = await racing(2);
      const errors = eventsOf(game, 'game-error');
      expect(await game.play(whole.moves[2][1])).to.deep.equal({ ok: true });
      await until(() => place.stored.moves[0].length === 3);
      guest.disconnect();
      place.rebuild();
      await guest.connect();
      await guest.ask('sync', 'match', 'stream');
      await game.ready;
      expect([game.phase, game.moves.length, errors]).to.deep.equal(['playing', 3, []]);
    });

    it('stops when the room does, and then goes back to a game of its own', async () => {
      const { game, guest } = await racing(2);
      guest.send('stop');
      await until(() => game.phase === 'over');
      expect(await game.play(whole.moves[2][1])).to.include({ ok: false, code: 'game-over' });
      guest.hear({ type: 'none' });
      await until(() => !game.gameState.live.online && workers.alive.size === 1);
      expect([game.moves, game.status.over]).to.deep.equal([[], false]);
    });
  });
}
