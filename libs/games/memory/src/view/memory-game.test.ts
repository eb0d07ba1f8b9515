import { elementConformance } from '#conformance';
import { eventsOf, mount, query, queryAll, realClick, tool, until, watchWorkers } from '#testing';
import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { playOut } from '../bot/play-out.js';
import '../index.js';
import { dealOf } from '../rules/fixtures/deal.js';
import { rules } from '../rules/rules.js';

// The test's own modules fill the usual 250 entries.
performance.setResourceTimingBufferSize(2000);

elementConformance({
  tag: 'memory-game',
  rules,
  finished: () => playOut(['hard'], {}, 'abc').record(),
  attribute: { name: 'rows', good: '6', bad: 'abc' },
});

describe('<memory-game>', () => {
  const workers = watchWorkers();
  const pairs = dealOf({ options: {}, seed: 'abc' });
  const seeded = (attributes = '') => mount(`<memory-game seed="abc" ${attributes}></memory-game>`);
  const card = (game, name) => query(game, `[aria-label^="${name},"]`);
  const notice = (game) => query(game, '[role=status]').textContent.trim();
  const focused = (game) => game.shadowRoot.activeElement.ariaLabel;
  const playAll = async (game, cards) => {
    for (const name of cards) expect(await game.play(name)).to.deep.equal({ ok: true });
  };

  it('counts A, A, B, C clicked within one tick as one move', async () => {
    const game = await seeded();
    for (const name of [pairs[0][0], pairs[0][0], pairs[1][0], pairs[2][0]])
      card(game, name).click();
    await game.ready;
    expect(game.view.moves).to.equal(1);
    expect(queryAll(game, '.up')).to.have.length(2);
  });

  it('draws every face-down card alike, but for its coordinate', async () => {
    const game = await seeded();
    await until(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.endsWith('parrot.svg')),
    );
    const drawn = queryAll(game, '.cell').map(
      (cell) => `${cell.className}${cell.innerHTML}${cell.ariaLabel.slice(2)}`,
    );
    expect(new Set(drawn).size).to.equal(1);
    expect(card(game, 'C2').ariaLabel).to.equal('C2, face down');
  });

  it('announces each card, the verdict and whose turn it is', async () => {
    const game = await seeded('opponent="friend" friend="Bo" faces="letters" reveal-time="200"');
    await playAll(game, pairs[0]);
    expect(notice(game)).to.equal(`${pairs[0][1]}, ${game.view.cards[0]}. A pair!`);
    expect(card(game, 'A1').ariaLabel).to.equal(`A1, ${game.view.cards[0]}, won by Player 1`);
    await playAll(game, [pairs[1][0], pairs[2][0]]);
    expect(notice(game)).to.match(/No match\.$/);
    await until(() => notice(game) === 'Bo to play.');
    await game.play(pairs[1][0]);
    expect(card(game, pairs[1][0]).className).to.include('seat-1');
  });

  it('calls a draw a draw', async () => {
    const game = await seeded('opponent="friend" reveal-time="200"');
    const ends = eventsOf(game, 'game-end');
    await playAll(game, [...pairs.slice(0, 4).flat(), pairs[4][0], pairs[5][0]]);
    await until(() => game.status.turn === 1);
    await playAll(game, pairs.slice(4).flat());
    expect(ends[0]).to.deep.include({ scores: [4, 4], winner: null });
    expect(query(game, 'h2').textContent).to.equal('It’s a draw');
    tool(game, 'Quit').click();
    await game.ready;
    expect(query(game, 'h2').textContent).to.include('Goodbye');
  });

  it('steers by arrow keys on 4×6 and then on 6×4, with one tab stop', async () => {
    const game = await seeded('rows="4" cols="6"');
    for (const [rows, cols, corner] of [
      [4, 6, 'F4'],
      [6, 4, 'D6'],
    ]) {
      Object.assign(game, { rows, cols });
      await game.ready;
      card(game, 'A1').focus();
      for (const press of [...Array(7).fill('ArrowRight'), ...Array(7).fill('ArrowDown')])
        await sendKeys({ press });
      expect(focused(game)).to.equal(`${corner}, face down`);
      expect(queryAll(game, '.cell[tabindex="0"]')).to.have.length(1);
      await sendKeys({ press: 'Space' });
      await until(() => game.view.cards[23]);
    }
  });

  it('keeps the cards of the widest board 24 px wide in 280 px', async () => {
    const game = await seeded('rows="2" cols="10"');
    game.parentElement.style.width = '280px';
    expect(card(game, 'A1').getBoundingClientRect().width).to.be.at.least(24);
  });

  it('shows pictures once they load, and letters if they cannot', async () => {
    const game = await seeded();
    await game.play('A1');
    await until(() => query(game, '.up img')?.naturalWidth);
    game.assetsBase = '/nowhere';
    await game.ready;
    expect(query(game, '.up').textContent.trim()).to.equal(game.view.cards[0]);
  });

  it('lets the computer play in a worker of its own, and refuses a move in its turn', async () => {
    const game = await seeded('opponent="computer" level="master" reveal-time="200"');
    const moves = eventsOf(game, 'game-move');
    await playAll(game, [pairs[0][0], pairs[1][0]]);
    await until(() => game.status.turn === 1);
    expect(await game.play(pairs[2][0])).to.include({ ok: false, code: 'not-your-turn' });
    await until(() => moves.length === 4);
    expect(moves.map(({ seat }) => seat)).to.deep.equal([0, 0, 1, 1]);
    expect(workers.alive.size).to.equal(2);
    await game.undo();
    expect([game.status.turn, (await game.record()).moves.length]).to.deep.equal([0, 1]);
  });

  it('shows a resumed game’s cards to the computer, which takes the pair that it saw', async () => {
    const game = await seeded();
    const moves = [
      [0, pairs[0][0]],
      [0, pairs[1][0]],
      [2000, pairs[2][0]],
      [2000, pairs[3][0]],
      [4000, pairs[4][0]],
      [4000, pairs[0][1]],
    ];
    await game.load({
      ...(await game.record()),
      options: { opponent: 'computer', level: 'hard' },
      moves,
      time: 6000,
    });
    await until(() => game.status.scores[1] === 1);
    expect((await game.record()).moves.slice(6, 8).map(([, name]) => name)).to.have.members(
      pairs[0],
    );
  });

  it('keeps a miss face up for as long as the game is paused', async () => {
    const game = await seeded('reveal-time="1000"');
    await Promise.all([game.play(pairs[0][0]), game.play(pairs[1][0]), game.pause()]);
    await aTimeout(1200);
    expect(game.view.turned).to.have.length(2);
    await game.resume();
    await until(() => game.view.turned.length === 0);
  });

  it('has an options panel whose size button cycles, and whose friend field needs a friend', async () => {
    const game = await seeded();
    await realClick(tool(game, 'Options'));
    const sizes = [];
    for (let press = 0; press < 10; press++) {
      query(game, '.size').click();
      await game.ready;
      sizes.push(query(game, '.size').textContent.trim().slice(-3));
    }
    expect(sizes.join(' ')).to.equal('4×5 4×6 5×4 5×6 6×4 6×5 6×6 4×4 4×5 4×6');
    expect(query(game, '[name=friend]').disabled).to.equal(true);
    await realClick(queryAll(game, '[name=opponent]')[1]);
    await realClick(query(game, '[name=friend]'));
    await sendKeys({ type: '<i>Bo' });
    await sendKeys({ press: 'Enter' });
    await until(() => game.view.cols === 6 && !query(game, '.panel'));
    expect(query(game, '.seat-1 span').textContent).to.equal('<i>Bo');
    expect(focused(game)).to.equal('A1, face down');
  });

  it('deals the size that its options panel shows, also in a game that was loaded', async () => {
    const game = await seeded('rows="6" cols="6"');
    await game.load({ ...(await game.record()), options: { rows: 4, cols: 4 } });
    for (const button of [
      () => tool(game, 'Options'),
      () => query(game, '.size'),
      () => tool(game, 'Start'),
    ]) {
      button().click();
      await game.ready;
    }
    expect([game.view.rows, game.view.cols]).to.deep.equal([4, 5]);
  });

  it('asks before Quit throws away a game that is well under way', async () => {
    const game = await seeded();
    const whole = playOut(['hard'], {}, 'abc').record();
    await game.load({ ...whole, moves: whole.moves.slice(0, -1) });
    await game.pause();
    tool(game, 'Quit').click();
    await game.ready;
    expect(query(game, '.panel').textContent).to.include('will be lost');
  });

  it('names the player to play as soon as names are entered', async () => {
    const game = await seeded('opponent="friend"');
    for (const [name, resize] of [
      ['Ada', true],
      ['Bo', false],
    ]) {
      await realClick(tool(game, 'Options'));
      if (resize) await realClick(query(game, '.size'));
      query(game, '[name=player]').select();
      query(game, '[name=player]').focus();
      await sendKeys({ type: `${name}\n` });
      await game.ready;
      expect(notice(game)).to.equal(`${name} to play.`);
    }
  });

  it('asks on Q from the board, and has nobody to play once it is quit', async () => {
    const game = await seeded('opponent="friend"');
    card(game, 'A1').focus();
    const titles = [];
    await sendKeys({ down: 'Control' });
    await sendKeys({ press: 'q' });
    await sendKeys({ up: 'Control' });
    expect(queryAll(game, '.panel')).to.have.length(0);
    for (const press of ['q', 'Escape', 'Q']) {
      await sendKeys({ press });
      await game.ready;
      titles.push(query(game, 'h2')?.textContent);
    }
    expect(titles).to.deep.equal(['Quit?', undefined, 'Quit?']);
    await realClick(tool(game, 'Quit'));
    await game.ready;
    expect([game.phase, notice(game), queryAll(game, '.playing').length]).to.deep.equal([
      'quit',
      '',
      0,
    ]);
  });

  describe('typed play', () => {
    const type = async (game, text) => {
      await sendKeys({ type: `${text}\n` });
      await game.ready;
      await game.ready;
    };
    const typing = async (attributes) => {
      const game = await seeded(attributes);
      await realClick(tool(game, 'Type your moves'));
      await until(() => game.shadowRoot.activeElement.matches('input'));
      return game;
    };

    it('takes one card, two cards, and four digits, and lists the moves', async () => {
      const game = await typing();
      const digits = pairs[2].map((name) => `${name[1]}${name.charCodeAt(0) - 64}`).join('');
      for (const text of [...pairs[0], pairs[1].join(' ').toLowerCase(), digits])
        await type(game, text);
      await until(() => game.status.scores[0] === 3);
      await game.ready;
      expect(queryAll(game, 'li').map((item) => item.textContent)).to.deep.equal(
        [2, 1, 0].map((at) => `${at + 1}. ${pairs[at].join(' ')}`),
      );
      for (const press of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown']) await sendKeys({ press });
      expect(query(game, 'input').value).to.equal(pairs[1].join(' ').toLowerCase());
    });

    it('says why an entry is refused, and turns none of its cards', async () => {
      const game = await typing('rows="4" cols="6"');
      for (const [text, why] of [
        ['5111', 'The first number, a row, must be from 1 to 4.'],
        ['1117', 'The fourth number, a column, must be from 1 to 6.'],
        ['b2 B2', 'B2 is the same card twice.'],
        ['a1 g1', 'G1 is not a card. They run from A1 to F4.'],
        ['hello', 'Type a card as A1, two as A1 B2 or 1122, or Q to quit.'],
      ]) {
        await type(game, text);
        expect(notice(game)).to.equal(why);
      }
      expect((await game.record()).moves).to.deep.equal([]);
      await game.play('A1');
      await type(game, 'b1 a1');
      expect([notice(game), game.view.turned]).to.deep.equal(['A1 is already face up.', [0]]);
    });

    it('reaches a tenth column by numbers that are set apart', async () => {
      const game = await typing('rows="2" cols="10"');
      await type(game, '1 10 2 3');
      await until(() => game.view.moves === 1);
      expect((await game.record()).moves.map(([, name]) => name)).to.deep.equal(['J1', 'C2']);
    });

    it('asks on Q, then says goodbye and scores nothing', async () => {
      const game = await typing();
      const ends = eventsOf(game, 'game-end');
      await type(game, 'q');
      expect(query(game, 'h2').textContent).to.equal('Quit?');
      await realClick(tool(game, 'Quit'));
      await game.ready;
      expect(query(game, 'h2').textContent).to.include('Goodbye');
      expect([ends.length, (await game.play('A1')).ok]).to.deep.equal([0, false]);
    });
  });
});
