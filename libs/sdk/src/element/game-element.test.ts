import { eventsOf, mount, query, queryAll, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import { build, CountGame } from '../fixtures/count-game.js';
import { defineGame } from './define-game.js';

const text = { kind: 'text', label: 'Text', default: '', cosmetic: true };

describe('a game’s element', () => {
  it('is in one phase at a time, and its state is replaced and never changed', async () => {
    const game = await mount('<count-game></count-game>');
    const first = game.gameState;
    const phases = [];
    for (const step of [
      () => game.play('up'),
      () => game.pause(),
      () => game.seek(0),
      () => game.seek(1),
      () => game.resume(),
      () => game.play('crash'),
      () => game.newGame(),
      () => game.quitGame(),
    ]) {
      await step();
      phases.push(game.phase);
    }
    expect(phases).to.deep.equal([
      'playing',
      'paused',
      'replaying',
      'paused',
      'playing',
      'failed',
      'playing',
      'quit',
    ]);
    expect([first.phase, first.live.view.count]).to.deep.equal(['playing', 0]);
    expect(JSON.stringify(game.gameState)).not.to.include((await game.record()).seed);
  });

  it('calls finished once for a game, however often its end is undone', async () => {
    const game = await mount('<count-game goal="1"></count-game>');
    const ends = eventsOf(game, 'game-end');
    for (let count = 0; count < 3; count++) await game.play('up').then(() => game.undo());
    expect([ends.length, game.gameState.player.progress]).to.deep.equal([3, 1]);
    await game.newGame();
    await game.play('up');
    expect(game.gameState.player.progress).to.equal(2);
  });

  it('goes on from the last good move after its rules throw', async () => {
    const game = await mount('<count-game></count-game>');
    await game.play('up');
    await game.play('crash');
    expect(query(game, '.fault').textContent)
      .to.include('has stopped')
      .and.include('The rules broke.');
    tool(game, 'Resume').click();
    await game.play('up');
    expect(game.moves).to.deep.equal(['up', 'up']);
  });

  it('gives the cause where its rules throw at the first deal, and can try again', async () => {
    let goal = 13;
    defineGame(
      { ...build, tag: 'unlucky-game' },
      class extends CountGame {
        extraOptions = () => ({ goal });
      },
    );
    const game = await mount('<unlucky-game></unlucky-game>');
    expect(query(game, '[role=alert]').textContent).to.equal('Unlucky.');
    goal = 2;
    tool(game, 'Try again').click();
    expect(await game.play('up')).to.deep.equal({ ok: true });
  });

  it('gives the cause where its view throws', async () => {
    defineGame(
      { ...build, tag: 'blind-game' },
      class extends CountGame {
        renderScores = ({ count }) => (count ? null.score : '');
      },
    );
    const [game, { error }] = [await mount('<blind-game></blind-game>'), console];
    console.error = () => {};
    await game.play('up').finally(() => (console.error = error));
    expect(query(game, '[role=alert]').textContent).to.include('score');
  });

  it('keeps its members where options have their names, and those options work as attributes', async () => {
    const names = ['view', 'play', 'sound', 'panels', 'title', 'table'];
    const options = { ...build.options, ...Object.fromEntries(names.map((name) => [name, text])) };
    defineGame({ ...build, tag: 'clashing-game', options }, class extends CountGame {});
    const game = await mount(
      `<clashing-game ${names.map((name) => `${name}="x"`).join(' ')}></clashing-game>`,
    );
    await game.play('up');
    expect(game.view.count).to.equal(1);
    expect(names.map((name) => game.options[name]).join('')).to.equal('xxxxxx');
  });

  it('plays where an earlier game has fields with the names of later members', async () => {
    defineGame(
      { ...build, tag: 'earlier-game' },
      class extends CountGame {
        constructor() {
          super();
          Object.assign(this, { moves: 0, phase: 'dawn', finished: false });
        }
      },
    );
    const game = await mount('<earlier-game goal="1"></earlier-game>');
    await game.play('up');
    expect([game.moves, game.phase, !!query(game, '.result')]).to.deep.equal([0, 'dawn', true]);
  });

  it('shows a game’s own button, which `controls` and `strings` treat as any other', async () => {
    defineGame(
      { ...build, tag: 'shuffling-game' },
      class extends CountGame {
        static words = { shuffle: 'Shuffle' };
        tools = () => [this.action('shuffle', () => {})];
      },
    );
    const game = await mount('<shuffling-game></shuffling-game>');
    const labels = () => queryAll(game, '.tools button').map(({ ariaLabel }) => ariaLabel);
    expect(labels()).to.include('Shuffle');
    Object.assign(game, { controls: 'shuffle help', strings: { shuffle: 'Mischen' } });
    await until(() => String(labels()) === 'Mischen,How to play');
    game.controls = ['help'];
    await until(() => String(labels()) === 'How to play');
  });
});
