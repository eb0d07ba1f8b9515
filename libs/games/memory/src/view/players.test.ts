import { accessibilityFaults, mount, query, queryAll, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import { createMatch } from 'parlour/core';
import { playOut } from '../bot/play-out.js';
import '../index.js';
import { rules } from '../rules/rules.js';

const names = (game) => queryAll(game, '.seat span').map(({ textContent }) => textContent);

describe('Memory for three and four', () => {
  it('seats a person or the computer in each place, and ranks only one person against the computer', () => {
    for (const [options, seats, board] of [
      [{ players: 2 }, 'pp', 'friend-4x4'],
      [{ players: 3 }, 'ppp', 'friend-4x4-3-players'],
      [{ players: 4, opponent: 'computer' }, 'pccc', 'normal-4x4-4-players'],
      [{ players: 4, opponent: 'computer', third: 'friend' }, 'pcpc', 'friend-4x4-4-players'],
      [{ players: 3, first: 'computer', third: 'computer' }, 'cpc', 'friend-4x4-3-players'],
    ]) {
      const match = createMatch(rules, { options });
      expect([
        match.seats.map(({ bot }) => (bot ? 'c' : 'p')).join(''),
        match.result().board,
      ]).to.deep.equal([seats, board]);
    }
    expect(() => createMatch(rules, { options: { players: 5 } })).to.throw('players must be');
  });

  it('passes the turn round them all, and ends with every pair won', () => {
    const match = playOut(['easy', 'master', 'normal', 'hard'], { rows: 6, cols: 6 }, 'abc');
    const { scores } = match.status();
    expect([
      scores.filter(Boolean).length > 2,
      scores.reduce((sum, pairs) => sum + pairs),
    ]).to.deep.equal([true, 18]);
    expect(scores.map((_, seat) => match.result(seat).score)).to.deep.equal(scores);
  });

  it('names each player, and has the computer take each of its turns', async () => {
    const game = await mount(
      '<memory-game players=4 opponent=computer fourth=friend fourth-name=Di reveal-time=200 seed=a></memory-game>',
    );
    expect(names(game)).to.deep.equal(['Player 1', 'Computer 2', 'Computer 3', 'Di']);
    for (const card of ['A1', 'B1']) await game.play(card);
    await until(() => game.status.turn === 3);
    await game.ready;
    expect(query(game, '.notice').textContent).to.include('Di to play');
    expect(await accessibilityFaults(game)).to.deep.equal([]);
  });

  it('is chosen in the options, and left there for a game alone', async () => {
    const game = await mount('<memory-game></memory-game>');
    async function choose(...picks) {
      for (const pick of ['Options', ...picks, 'Start']) {
        const chip = queryAll(game, '.chip').find(({ textContent }) => textContent.trim() === pick);
        (chip ?? tool(game, pick)).click();
        await game.ready;
      }
    }
    await choose('Friend', '3');
    expect(names(game)).to.deep.equal(['Player 1', 'Player 2', 'Player 3']);
    await choose('Nobody');
    expect(game.status.scores).to.have.length(1);
  });
});
