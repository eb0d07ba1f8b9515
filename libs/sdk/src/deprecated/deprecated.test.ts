import { mount } from '#testing';
import { expect } from '@open-wc/testing';
import { build, CountGame } from '../fixtures/count-game.js';
import { rules } from '../fixtures/team-engine.js';
import engine from '../fixtures/team-engine.js?program';
import { defineGame } from '../index.js';

defineGame(
  { ...build, tag: 'team-game', options: rules.options, engine },
  class extends CountGame {},
);

describe('a game written for the first release', () => {
  it('may have more turns than scores', async () => {
    const game = await mount('<team-game></team-game>');
    for (let turn = 0; turn < 3; turn++) expect(await game.play('up')).to.deep.equal({ ok: true });
  });

  it('keeps the property of an option that is named like a later getter', async () => {
    const game = await mount('<team-game moves="7"></team-game>');
    expect(game.moves).to.equal(7);
    game.moves = 8;
    await game.ready;
    expect(game.options.moves).to.equal(8);
  });

  it('reads `controls` as a list', async () => {
    const game = await mount('<count-game controls="New, undo"></count-game>');
    expect(game.controls).to.deep.equal(['new', 'undo']);
  });

  it('pauses, and sets a replay’s speed, by assigning to its table', async () => {
    const game = await mount('<count-game></count-game>');
    await game.play('up');
    game.table.paused = true;
    expect(game.phase).to.equal('paused');
    await game.seek(0);
    game.table.playback.speed = 2;
    expect(game.gameState.replay.speed).to.equal(2);
  });
});
