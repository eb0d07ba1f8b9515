import { eventsOf, mount, query, tool, until, watchWorkers } from '#testing';
import { expect } from '@open-wc/testing';
import engine from '../fixtures/count-engine.js?program';
import '../fixtures/count-game.js';
import { programOptions, WorkerClient } from './worker-client.js';

/** Workers started from now on run this text first. */
function prefaceWorkers(preface) {
  globalThis.Worker = class extends Worker {
    constructor(url) {
      super(URL.createObjectURL(new Blob([`${preface};importScripts('${url}')`])));
    }
  };
}

const busyFor = (ms) => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;
const count = (game, moves) => Promise.all(Array.from({ length: moves }, () => game.play('up')));
const COUNT_TO_NINE = '<count-game goal="9"></count-game>';

describe('a game whose worker', () => {
  const workers = watchWorkers();

  it('starts late takes the moves that were made meanwhile, in order', async () => {
    prefaceWorkers(busyFor(300));
    const game = document.createElement('count-game');
    (await mount(COUNT_TO_NINE)).after(game);
    await Promise.all(['a', 'b', 'c'].map((move) => game.play(move)));
    expect((await game.record()).moves.map(([, move]) => move)).to.deep.equal(['a', 'b', 'c']);
  });

  for (const [fate, arrange] of [
    ['never answers', () => prefaceWorkers('importScripts = () => {}')],
    ['fails as it starts', () => prefaceWorkers('throw new Error("blocked")')],
    ['cannot be made', () => (globalThis.Worker = undefined)],
  ]) {
    it(`${fate} plays to its end on the page’s thread`, async () => {
      arrange();
      const game = await mount('<count-game></count-game>');
      await count(game, 3);
      expect([game.status.over, workers.alive.size]).to.deep.equal([true, 0]);
    });
  }

  it('is ended with moves under way settles them all, and makes each once', async () => {
    const game = await mount(COUNT_TO_NINE);
    const moves = eventsOf(game, 'game-move');
    game.addEventListener('game-move', () => workers.started[0].terminate());
    expect(await count(game, 4)).to.deep.equal(Array(4).fill({ ok: true }));
    expect([game.view.count, moves.length, (await game.record()).moves.length]).to.deep.equal([
      4, 4, 4,
    ]);
  });

  it('makes a move but dies before it answers does not make that move twice', async () => {
    const game = await mount(COUNT_TO_NINE);
    await count(game, 2);
    const [worker] = workers.started;
    worker.postMessage = (...message) => {
      Worker.prototype.postMessage.apply(worker, message);
      worker.terminate();
    };
    await count(game, 1);
    expect([game.view.count, workers.started.length > 1]).to.deep.equal([3, true]);
  });

  it('is ended, in a page that by then allows no other, goes on from its record', async () => {
    const game = await mount(COUNT_TO_NINE);
    await count(game, 2);
    globalThis.Worker = undefined;
    workers.started[0].terminate();
    await count(game, 1);
    expect(game.view.count).to.equal(3);
  });

  it('hits a bug in the rules says so, and offers a new game', async () => {
    const game = await mount(COUNT_TO_NINE);
    const errors = eventsOf(game, 'game-error');
    expect(await game.play('crash')).to.include({ ok: false, code: 'game-failed' });
    expect(errors).to.deep.equal([{ code: 'game-failed', message: 'The rules broke.' }]);
    expect(query(game, '[role=alert]').textContent).to.equal('The rules broke.');
    tool(game, 'Play again').click();
    expect(await game.play('up')).to.deep.equal({ ok: true });
  });

  it('is busy when the game is removed settles the call, and then stops', async () => {
    const game = await mount(COUNT_TO_NINE);
    const dealt = game.newGame();
    game.remove();
    await dealt;
    await until(() => workers.alive.size === 0);
  });
});

describe('a worker’s client', () => {
  const workers = watchWorkers();

  it('gives up on a call that no worker answers, and still takes the next', async () => {
    const client = new WorkerClient(programOptions(engine, 5));
    const [lost, next] = await Promise.allSettled([
      client.call(() => new Promise(() => {})),
      client.call(async () => 'answer'),
    ]);
    expect([lost.reason.message, next.value]).to.deep.equal([
      'The game stopped answering.',
      'answer',
    ]);
    expect([workers.started.length, workers.alive.size]).to.deep.equal([5, 0]);
  });

  it('starts no worker before its first call, and keeps it after bad input', async () => {
    const client = new WorkerClient(programOptions(engine, 30_000));
    client.keep(true);
    expect(workers.started.length).to.equal(0);
    const error = await client.call((api) => api.load('{')).catch((reason) => reason);
    await client.call((api) => api.ping());
    client.keep(false);
    expect([error.code, workers.started.length, workers.alive.size]).to.deep.equal([
      'bad-record',
      1,
      0,
    ]);
  });
});
