import { expect } from '@open-wc/testing';
import { createMatch } from 'parlour/core';
import { boardOf } from '../rules/fixtures/boards.js';
import { rules } from '../rules/rules.js';
import { bots } from './index.js';
import { EFFORT, masterWith } from './master.js';
import { playOut } from './play-out.js';
import { positionOf } from './position.js';
import { traitsOf } from './traits.js';
import { WEIGHTS } from './weights.js';

describe('the computer players of Lines', () => {
  const hasty = masterWith(WEIGHTS, { ...EFFORT, work: 100 });
  const viewOf = (board, options = {}) =>
    createMatch(rules, { options: { board, ...options } }).view();
  const choice = (makeBot, view) => {
    const bot = makeBot('abc');
    bot.see(view);
    return bot.choose();
  };

  for (const [name, makeBot] of Object.entries(bots)) {
    it(`${name} completes a line to save a crowded board, with the one piece that can get there`, () => {
      const view = viewOf(boardOf('rrrr. bBbB. BbBbr rBbBb .bBbB'));
      expect(choice(makeBot, view)).to.deep.equal(['E3-E1']);
    });

    it(`${name} sees a diagonal where it counts`, () => {
      const view = viewOf(boardOf('rbBbB BrbBb bBrbB BbBrb r....'), { diagonals: true });
      expect(choice(makeBot, view)).to.deep.equal(['A5-E5']);
    });

    it(`${name} has no move before it has seen the game, or once that is over`, () => {
      const match = createMatch(rules);
      match.play('finish');
      expect([makeBot('abc').choose(), choice(makeBot, match.view())]).to.deep.equal([[], []]);
    });

    it(`${name} plays the same game for the same seed`, () => {
      const [one, other] = [1, 2].map(() => playOut(makeBot, {}, 'abc', 6).record());
      expect(one.moves).to.have.length(6);
      expect(one).to.deep.equal(other);
    });
  }

  for (const options of [
    { level: 'hard', shapes: 'square triangle round', colors: 'red blue green' },
    { level: 'custom', rows: 5, cols: 5, shapes: 'round', colors: 'red', freeTurn: true },
    { level: 'custom', rows: 20, cols: 5, diagonals: true, longLines: true },
    { level: 'easy' },
  ]) {
    it(`make only legal moves with ${JSON.stringify(options)}`, () => {
      for (const makeBot of [bots.greedy, hasty]) {
        const match = playOut(makeBot, options, 'abc', 40);
        expect(match.status().over || match.view().moves === 40).to.equal(true);
      }
    });
  }

  it('master uses the next pieces: it leaves open the one line that they will complete', () => {
    const picture = 'rrrr. BgBgR gBgBg BgBg. bbbb.';
    const reds = createMatch(rules, { options: { board: boardOf(picture, 'rrr') } });
    const blues = createMatch(rules, { options: { board: boardOf(picture, 'bbb') } });
    for (const match of [reds, blues]) {
      match.play(choice(bots.master, match.view())[0]);
      expect(match.view().lines).to.equal(1);
    }
  });

  it('master counts a line as ready only if a piece can get to its gap', () => {
    const ready = (picture) => traitsOf(positionOf(viewOf(boardOf(picture)))[0])[0];
    expect(ready('rrrr. ..... ..... ..... r....')).to.equal(1);
    expect(ready('rrrr. ....b ..... ..... r....')).to.equal(0);
    expect(ready('rrrr. ..... ..... ..... b....')).to.equal(0);
  });

  it('master clears more lines than greedy, even in haste', () => {
    const lines = (makeBot) =>
      [...'abcdef'].reduce((sum, seed) => sum + playOut(makeBot, {}, seed).view().lines, 0);
    expect(lines(hasty)).to.be.above(lines(bots.greedy));
  });
});
