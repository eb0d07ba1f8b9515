import { mount, query, realClick, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import '../fixtures/count-game.js';

describe('a game’s sound', () => {
  const real = { AudioContext, OscillatorNode };
  let contexts;
  let tones;

  beforeEach(() => {
    [contexts, tones] = [[], []];
    globalThis.AudioContext = class extends real.AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    globalThis.OscillatorNode = class extends real.OscillatorNode {
      start(when) {
        tones.push(this.frequency.value);
        super.start(when);
      }
    };
  });
  afterEach(() => Object.assign(globalThis, real));

  async function press(game) {
    const { count } = game.view;
    await realClick(query(game, '.count'));
    await until(() => game.view.count > count);
  }

  it('makes nothing before a gesture, and sounds from the first press on', async () => {
    const game = await mount('<count-game goal="9"></count-game>');
    await game.play('up');
    expect([contexts.length, tones.length]).to.deep.equal([0, 0]);
    await press(game);
    expect(tones).to.deep.equal([440]);
    await press(game);
    expect([contexts.length, tones.length]).to.deep.equal([1, 2]);
  });

  for (const [fault, arrange] of [
    ['resume() never settles', () => (AudioContext.prototype.resume = () => new Promise(() => {}))],
    [
      'resume() rejects',
      () => (AudioContext.prototype.resume = () => Promise.reject(new Error('No device.'))),
    ],
    ['there is no Web Audio', () => (globalThis.AudioContext = undefined)],
  ]) {
    it(`holds nothing up when ${fault}`, async () => {
      arrange();
      const game = await mount('<count-game goal="2"></count-game>');
      await press(game);
      await press(game);
      expect(game.status.over).to.equal(true);
    });
  }

  it('is silent while muted, until the player turns it on', async () => {
    const game = await mount('<count-game muted></count-game>');
    await press(game);
    expect([contexts.length, tones.length]).to.deep.equal([0, 0]);
    await realClick(tool(game, 'Sound'));
    await press(game);
    expect(tones).to.deep.equal([440]);
  });

  it('lets go of the audio device when the game is removed', async () => {
    const game = await mount('<count-game></count-game>');
    await press(game);
    game.remove();
    await until(() => contexts[0].state === 'closed');
  });
});
