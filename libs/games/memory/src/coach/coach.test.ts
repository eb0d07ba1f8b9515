import { accessibilityFaults, mount, query, queryAll, realClick, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import { readCellName } from 'parlour/core';
import { playOut } from '../bot/play-out.js';
import '../index.js';
import { dealOf } from '../rules/fixtures/deal.js';
import { perfectAverage } from './average.js';
import { findMisses } from './misses.js';

describe('Memory’s Coach', () => {
  it('knows the exact means of perfect memory', () => {
    expect([2, 8, 12, 18].map((pairs) => perfectAverage(pairs).toFixed(3))).to.deep.equal([
      '2.667',
      '12.393',
      '18.850',
      '28.533',
    ]);
  });

  it('counts a miss only where the first card’s twin had been seen', () => {
    // Move 2 finds a seen card's twin with its second card, which is luck and no miss.
    expect(findMisses([...'ABCABC'], [0, 1, 2, 3, 4, 5, 1, 4])).to.deep.equal([
      { move: 3, card: 4, twin: 1, seen: 1 },
    ]);
  });

  it('does not point at a card that looks the same but was already won', () => {
    expect(findMisses([...'AAAABB'], [0, 4, 0, 1, 2, 5])).to.deep.equal([]);
  });

  it('finds no miss in perfect play, and some in forgetful play', () => {
    const missesOf = (level, seed) => {
      const match = playOut([level], { cols: 6 }, seed);
      const view = match.view();
      return findMisses(
        view.cards,
        match.record().moves.map(([, card]) => readCellName(card, view)),
      );
    };
    for (const seed of 'abcde') {
      expect(missesOf('hard', seed)).to.have.length(0);
      expect(missesOf('easy', seed)).to.have.length.above(0);
    }
  });

  describe('in the game', () => {
    const pairs = dealOf({ options: {}, seed: 'abc' });
    const [[a1, a2], [b1], [c1]] = pairs;
    async function finished(blunders, attributes = '') {
      const game = await mount(
        `<memory-game seed="abc" reveal-time="200" ${attributes}></memory-game>`,
      );
      for (const card of [...blunders, ...pairs.flat()]) {
        await until(() => game.view.turned.length < 2);
        await game.play(card);
      }
      return game;
    }

    it('sets the moves beside the mean, and links each miss into the replay', async () => {
      const game = await finished([a1, b1, a2, c1]);
      await until(() => query(game, '.coach'));
      expect(query(game, '.result').textContent)
        .to.include('10 moves')
        .and.include('averages 12.4');
      expect(queryAll(game, '.coach button').map((link) => link.ariaLabel)).to.deep.equal([
        'Replay move 2',
      ]);
      expect(await accessibilityFaults(game)).to.deep.equal([]);

      await realClick(tool(game, 'Replay move 2'));
      await until(() => query(game, '.missed'));
      expect(query(game, '.missed').ariaLabel).to.equal(`${a1}, face down`);
      expect(queryAll(game, '.up').map((card) => card.ariaLabel.slice(0, 2))).to.have.members([
        a2,
        c1,
      ]);
      expect(query(game, '[role=status]').textContent).to.include(
        `Move 2: ${a2} goes with ${a1}, seen on move 1.`,
      );

      tool(game, 'Close').click();
      await until(() => query(game, '.coach') && !query(game, '.missed'));
    });

    it('praises a game without a miss', async () => {
      const game = await finished([]);
      await until(() => query(game, '.coach')?.textContent.includes('You never missed'));
    });

    it('has nothing to say after a game between two', async () => {
      const game = await finished([]);
      await until(() => query(game, '.coach'));
      await game.load(playOut(['easy', 'easy'], {}, 'abc').record());
      expect([!!query(game, '.result'), !!query(game, '.coach')]).to.deep.equal([true, false]);
    });

    it('needs no file beside the script', async () => {
      const game = await finished([], 'assets-base="/nowhere"');
      expect(query(game, '.result').textContent).to.include('8 moves').and.include('averages');
    });
  });
});
