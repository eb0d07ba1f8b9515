import { accessibilityFaults, eventsOf, mount, query, tool, until, watchWorkers } from '#testing';
import { expect } from '@open-wc/testing';
import { replay } from 'parlour/core';
import '../fixtures/hands-games.js';
import { handsRules } from '../fixtures/hands-rules.js';

const handOf = (game) => query(game, '.hand').textContent;

describe('a game of several seats', () => {
  it('names its winner', async () => {
    const game = await mount('<open-hands></open-hands>');
    for (const card of ['0a', '1a', '0b', '1b']) await game.play(card);
    expect(query(game, '.result h2').textContent).to.equal('Player 2 wins!');
  });

  it('shows each person their own hand, with a bot between them', async () => {
    const game = await mount('<open-hands players="person fair person"></open-hands>');
    expect(handOf(game)).to.equal('0a 0b');
    await game.play('0a');
    expect(handOf(game)).to.equal('');
    await until(() => game.status.turn === 2);
    await game.ready;
    expect([handOf(game), game.moves]).to.deep.equal(['2a 2b', ['0a', '1a']]);
  });

  it('gives each bot only its own seat’s views, and lets no person move for one', async () => {
    const game = await mount('<open-hands players="fair fair person fair" together></open-hands>');
    const ends = eventsOf(game, 'game-end');
    expect(await game.play('0b', 0)).to.include({ code: 'not-your-turn' });
    for (const card of ['2a', '2b']) {
      await until(() => game.status.waiting.includes(2));
      expect(await game.play(card)).to.deep.equal({ ok: true });
    }
    await until(() => ends.length);
    expect(ends[0].result.score).to.equal(2);
    expect(replay(handsRules(), ends[0].record).status().over).to.equal(true);
  });

  it('takes the moves of waiting seats in any order, and replays and undoes them so', async () => {
    const game = await mount('<open-hands together></open-hands>');
    const moves = eventsOf(game, 'game-move');
    await game.play('1b', 1);
    await game.play('0a');
    await game.play('1a', 1);
    expect(moves.map(({ seat }) => seat)).to.deep.equal([1, 0, 1]);
    await game.load(JSON.stringify(await game.record()));
    await game.undo();
    expect([game.moves, game.status.waiting]).to.deep.equal([
      ['1b', '0a'],
      [0, 1],
    ]);
  });

  it('undoes the bots’ answers with the person’s move', async () => {
    const game = await mount('<open-hands players="person fair fair"></open-hands>');
    await game.play('0b');
    await until(() => game.moves.length === 3);
    await game.undo();
    expect(game.moves).to.deep.equal([]);
  });

  for (const [bot, fault] of [
    ['cheat', 'The bot "cheat" played "ace", which is illegal: ace is not in your hand.'],
    ['mute', 'The bot "mute" chose no move.'],
    ['broken', 'The bot "broken" failed: Cannot read properties of null'],
    ['absent', 'The bot "absent" failed: the game has no bot of that name.'],
  ]) {
    it(`names the bot that cannot go on: ${bot}`, async () => {
      const game = await mount(`<open-hands players="person ${bot}"></open-hands>`);
      const errors = eventsOf(game, 'game-error');
      await game.play('0a');
      await until(() => query(game, '[role=alert]'));
      expect(errors[0].message).to.include(fault);
      expect(query(game, '[role=alert]').textContent).to.equal(errors[0].message);
    });
  }
});

describe('a secret game', () => {
  const workers = watchWorkers();
  const showsAny = (game, cards) =>
    cards.test(game.shadowRoot.textContent + JSON.stringify([game.view, game.moves]));

  it('on one device shows no hand and no move until its seat has the device', async () => {
    const game = await mount('<secret-hands players="person fair person"></secret-hands>');
    const moves = eventsOf(game, 'game-move');
    expect([game.phase, showsAny(game, /\d[ab]/)]).to.deep.equal(['hand-over', false]);
    expect(await game.play('0a')).to.include({ ok: false });
    expect(await accessibilityFaults(game)).to.deep.equal([]);
    tool(game, 'I am Player 1').click();
    await game.play('0a');
    expect([handOf(game), showsAny(game, /[12][ab]/)]).to.deep.equal(['0b', false]);

    await until(() => tool(game, 'I am Player 3'));
    expect(showsAny(game, /\d[ab]/)).to.equal(false);
    await game.resume();
    expect([handOf(game), showsAny(game, /[01][ab]/)]).to.deep.equal(['2a 2b', false]);
    expect(moves.map(({ move, seat }) => [seat, move])).to.deep.equal([
      [0, '0a'],
      [1, ''],
    ]);
  });

  it('keeps the device with its seat when the worker is lost', async () => {
    const game = await mount('<secret-hands players="person fair person"></secret-hands>');
    await game.resume();
    workers.started[0].terminate();
    await game.play('0a');
    expect(game.view.hand).to.deep.equal(['0b']);
  });

  it('asks for no hand-over with one person, and has no undo or replay before its end', async () => {
    const game = await mount('<secret-hands players="person fair"></secret-hands>');
    await game.play('0a');
    await until(() => game.status.turn === 0);
    await game.seek(1);
    expect([game.phase, game.moves, tool(game, 'Undo'), await game.undo()]).to.deep.equal([
      'playing',
      ['0a'],
      undefined,
      false,
    ]);
    await game.play('0b');
    await until(() => game.phase === 'over');
    await game.seek(1);
    expect([game.phase, game.moves]).to.deep.equal(['replaying', ['0a', '1a', '0b', '1b']]);
  });

  it('has undo where the page asks for it', async () => {
    const game = await mount('<secret-hands players="person fair" controls="undo"></secret-hands>');
    await game.play('0a');
    expect([!!tool(game, 'Undo'), await game.undo()]).to.deep.equal([true, true]);
  });
});
