import { eventsOf, mount, query, tool, until } from '#testing';
import { ContextProvider } from '@lit/context';
import { expect } from '@open-wc/testing';
import '../fixtures/count-game.js';
import { hostContext } from './context.js';

/** A host that keeps everything in memory, with any of its methods replaced. */
function hostOf(welcome = {}, replaced = {}) {
  const slots = new Map();
  const finished = [];
  return {
    slots,
    finished,
    open: async (_, slot) => ({ ...welcome, saved: slots.get(slot) }),
    save: async (_, slot, round) => void slots.set(slot, round),
    finish: async (_, slot, round) => void (slots.delete(slot), finished.push(round)),
    keep: async () => {},
    ...replaced,
  };
}

/** As a host's element does when its script arrives. */
const provide = (box, host) =>
  new ContextProvider(box, { context: hostContext, initialValue: host }).hostConnected();

async function under(host, attributes = '') {
  const outside = await mount('<count-game></count-game><div></div>');
  const box = outside.nextElementSibling;
  provide(box, host);
  box.innerHTML = `<count-game ${attributes}></count-game>`;
  await box.firstChild.ready;
  return box.firstChild;
}

async function playOut(game) {
  while ((await game.play('up')).ok);
  return game.status.over;
}

describe('a game under a host', () => {
  it('takes the player’s settings where its attributes are silent', async () => {
    const host = hostOf({ settings: { goal: 7 } });
    expect([
      (await under(host)).view.goal,
      (await under(host, 'goal="5"')).view.goal,
    ]).to.deep.equal([7, 5]);
  });

  it('resumes the round of its own slot, and reports it once under the same id', async () => {
    const host = hostOf();
    await (await under(host, 'goal="4"')).play('up');
    const { id } = host.slots.get('goal=4');
    expect((await under(host, 'goal="5"')).view.count).to.equal(0);
    const resumed = await under(host, 'goal="4"');
    expect(resumed.view.count).to.equal(1);
    await playOut(resumed);
    await until(() => host.finished.length);
    expect(host.finished.map((round) => [round.id, round.record.moves.length])).to.deep.equal([
      [id, 4],
    ]);
  });

  it('says when the player’s best is beaten', async () => {
    const game = await under(hostOf({ bests: { all: 2 } }));
    await playOut(game);
    await until(() => query(game, '.result').textContent.includes('A new best!'));
  });

  it('says that only once the host has kept the score', async () => {
    const game = await under(
      hostOf({ bests: { all: 2 } }, { finish: () => Promise.reject(new Error('Full')) }),
    );
    await playOut(game);
    expect([query(game, '.result').textContent.includes('new best'), game.best]).to.deep.equal([
      false,
      2,
    ]);
  });

  it('sends only the new moves to a host that takes them, and the whole round when it asks', async () => {
    const sent = [];
    const host = hostOf(
      {},
      {
        save: async (_, __, { record }) => void sent.push(record.moves.length),
        append: async (_, __, { from, moves }) => (sent.push([from, moves.length]), from !== 2),
      },
    );
    const game = await under(host, 'goal="9"');
    for (let count = 0; count < 4; count++) await game.play('up');
    expect(sent).to.deep.equal([1, [1, 1], [2, 1], 3, [3, 1]]);
  });

  it('leaves no round in the slot once every move is undone', async () => {
    const host = hostOf();
    const game = await under(host);
    await game.play('up');
    await game.undo();
    expect(host.slots.get('')).to.equal(null);
  });

  it('keeps a save that does not load, says so, and replaces it only when the player chooses to', async () => {
    const host = hostOf();
    const broken = { id: 'x', record: { format: 1 } };
    host.slots.set('', broken);
    const game = await under(host);
    await game.play('up');
    await game.newGame();
    await game.play('up');
    expect(query(game, '[part=warning]').textContent).to.include('could not be opened');
    expect(host.slots.get('')).to.equal(broken);
    tool(game, 'Save this one instead').click();
    await game.ready;
    expect([host.slots.get('').record.moves.length, query(game, '[part=warning]')]).to.deep.equal([
      1,
      null,
    ]);
  });

  it('keeps a slow host’s save though another game was begun, and offers to go to it', async () => {
    const host = hostOf();
    await (await under(host)).play('first');
    let answer;
    const asked = new Promise((resolve) => (answer = resolve));
    const game = await under({
      ...host,
      open: (...given) => asked.then(() => host.open(...given)),
    });
    expect(query(game, '[part=warning]').textContent).to.include('have not loaded');
    await game.play('second');
    answer();
    await until(() => tool(game, 'Go to that game'));
    await game.play('second');
    tool(game, 'Go to that game').click();
    await game.ready;
    expect(game.moves).to.deep.equal(['first']);
  });

  it('adds to the progress of a host that can only replace it', async () => {
    const kept = [];
    const game = await under(
      hostOf({ progress: 4 }, { keep: async (_, { progress }) => void kept.push(progress) }),
    );
    await Promise.all([1, 10].map((step) => game.updateProgress((count) => count + step)));
    expect([kept, game.gameState.player.progress]).to.deep.equal([[5, 15], 15]);
  });

  it('never shows progress older than its last change, however slow the host', async () => {
    const answers = [];
    const keep = () => new Promise((resolve) => answers.push(resolve));
    const game = await under(hostOf({ progress: 0 }, { keep }));
    const count = () => game.table.keeper.keep({ progress: game.welcome.progress + 1 });
    count();
    count();
    await until(() => answers.length === 2);
    answers[0]();
    await game.play('up');
    count();
    expect(game.welcome.progress).to.equal(3);
  });

  it('says that a game which is started while another tab has the slot is not saved', async () => {
    const host = hostOf({ elsewhere: true });
    const game = await under(host);
    await game.newGame();
    await game.play('up');
    expect(query(game, '[part=warning]').textContent).to.include('not being saved');
    expect(host.slots.size).to.equal(0);
  });

  it('does not offer to save practice over the day’s try', async () => {
    const host = hostOf();
    await (await under(host, 'daily')).play('up');
    const { id, record } = host.slots.get('daily=true');
    const game = await mount('<count-game daily></count-game>');
    await game.play('up');
    const open = async () => ({ saved: { id, record }, dailyTry: { date: record.daily, id } });
    provide(game.parentElement, { ...host, open });
    await until(() => tool(game, 'Go to that game'));
    expect(query(game, '[part=warning]').textContent).not.to.include('Save this one');
  });

  it('calls a second daily game practice, before and after, and ranks it nowhere', async () => {
    const game = await under(hostOf(), 'daily');
    const ends = eventsOf(game, 'game-end');
    await playOut(game);
    await until(() => game.best === 3);
    expect(game.shadowRoot.textContent).not.to.include('Practice');
    await game.newGame();
    expect(query(game, '.notice').textContent).to.include('Practice');
    await playOut(game);
    expect(query(game, '.result').textContent).to.include('Practice');
    expect(ends.map(({ result }) => [result.board.slice(0, 6), result.rankable])).to.deep.equal([
      ['daily-', true],
      ['daily-', false],
    ]);
  });

  it('asks before a new game spends the day’s try, from the first move on', async () => {
    const game = await under(hostOf(), 'daily');
    await game.play('up');
    tool(game, 'New game').click();
    await game.ready;
    expect(query(game, '.question').textContent).to.include('your one ranked try');
  });

  it('reports a result again, under its id, if the host failed to keep it', async () => {
    const host = hostOf();
    await playOut(await under({ ...host, finish: () => Promise.reject(new Error('No rules')) }));
    const { id } = host.slots.get('');
    const reopened = await under(host);
    await until(() => host.finished.length);
    expect(host.finished[0]).to.deep.include({ id, result: reopened.gameState.live.result });
    expect(host.slots.size).to.equal(0);
  });

  it('takes playing on after a finished game for another round', async () => {
    const host = hostOf();
    const game = await under(host);
    await playOut(game);
    await game.undo();
    await playOut(game);
    await until(() => host.finished.length === 2);
    expect(host.finished[0].id).not.to.equal(host.finished[1].id);
  });

  it('saves nothing over a slot that a slow host has not shown, and resumes it when it does', async () => {
    const host = hostOf();
    await (await under(host)).play('up');
    let answer;
    const slow = {
      ...host,
      open: (...asked) => new Promise((resolve) => (answer = () => resolve(host.open(...asked)))),
    };
    const game = await under(slow);
    await game.newGame();
    expect([game.view.count, host.slots.get('').record.moves.length]).to.deep.equal([0, 1]);
    answer();
    await until(() => game.view.count === 1);
  });

  it('meets a host that comes late', async () => {
    const game = await mount('<count-game></count-game>');
    provide(game.parentElement, hostOf({ settings: { goal: 7 } }));
    await game.ready;
    expect(game.view.goal).to.equal(7);
  });

  it('keeps a round under way when a host comes late, and saves it there', async () => {
    const [game, host] = [
      await mount('<count-game></count-game>'),
      hostOf({ settings: { goal: 7 } }),
    ];
    await game.play('up');
    provide(game.parentElement, host);
    await game.play('up');
    expect(game.view).to.deep.equal({ goal: 3, count: 2 });
    expect(host.slots.get('').record.moves).to.have.length(2);
  });

  it('tells a host nothing more once it is moved out of it', async () => {
    const host = hostOf();
    const game = await under(host);
    await game.play('up');
    game.parentElement.after(game);
    await game.play('up');
    expect([game.view.count, host.slots.get('').record.moves.length]).to.deep.equal([2, 1]);
  });

  const everyMethod = (method) => ({ open: method, save: method, finish: method, keep: method });
  const answering = (welcome) => ({ open: async () => welcome });
  for (const [fault, replaced] of [
    ['hangs', everyMethod(() => new Promise(() => {}))],
    ['rejects', everyMethod(() => Promise.reject(new Error('The disk is full.')))],
    ['has none of its methods', everyMethod(undefined)],
    ['answers nothing', answering(null)],
    [
      'has kept a setting that is not allowed',
      answering({ settings: { goal: 1000, theme: 'pink' } }),
    ],
    ['has kept a broken round', answering({ saved: { id: 'x', record: { format: 1 } } })],
    ['has kept a round with no record', answering({ saved: {} })],
  ]) {
    it(`plays to its end when the host ${fault}`, async () => {
      const game = await under(hostOf({}, replaced));
      expect([await playOut(game), game.view.count]).to.deep.equal([true, 3]);
    });
  }
});
