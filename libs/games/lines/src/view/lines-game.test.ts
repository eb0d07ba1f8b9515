import { elementConformance } from '#conformance';
import {
  accessibilityFaults,
  eventsOf,
  mount,
  query,
  queryAll,
  realClick,
  tool,
  until,
  watchWorkers,
} from '#testing';
import { aTimeout, expect } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { bots } from '../bot/index.js';
import { playOut } from '../bot/play-out.js';
import '../index.js';
import { boardOf, YARD } from '../rules/fixtures/boards.js';
import { rules } from '../rules/rules.js';
import { CLEAR, footstep } from './sounds.js';

elementConformance({
  tag: 'lines-game',
  rules,
  finished: () => playOut(bots.greedy, { level: 'hard' }, 'abc').record(),
  attribute: { name: 'level', good: 'easy', bad: 'expert' },
});

describe('<lines-game>', () => {
  const workers = watchWorkers();
  afterEach(() => resetMouse());

  const practice = (board = YARD, attributes = '') =>
    mount(`<lines-game seed="abc" board='${JSON.stringify(board)}' ${attributes}></lines-game>`);
  const cell = (game, name) => query(game, `[aria-label^="${name},"]`);
  const coordinate = (button) => button.ariaLabel.split(',')[0];
  const named = (game, selector) => queryAll(game, selector).map(coordinate).join(' ');
  const notice = (game) => query(game, '.notice').textContent.trim().replace(/\s+/g, ' ');
  const movesOf = async (game) => (await game.record()).moves.map(([, move]) => move);
  const settled = (game) => aTimeout(0).then(() => game.ready);
  const click = (game, ...names) => {
    for (const name of names) cell(game, name).click();
    return settled(game);
  };
  const press = (game, name) => (tool(game, name).click(), settled(game));
  const type = async (keys) => {
    for (const key of keys.split(' ')) await sendKeys({ press: key });
  };
  const pointAt = (game, name) => {
    const { x, y, width, height } = cell(game, name).getBoundingClientRect();
    return sendMouse({ type: 'move', position: [(x + width / 2) | 0, (y + height / 2) | 0] });
  };
  const drag = async (game, from, to) => {
    await pointAt(game, from);
    await sendMouse({ type: 'down' });
    await pointAt(game, to);
    await sendMouse({ type: 'up' });
    await settled(game);
  };

  it('starts at another level, whatever was left in the fields of Custom', async () => {
    const game = await mount('<lines-game level="custom"></lines-game>');
    await press(game, 'Options');
    await realClick(query(game, '[name=rows]'));
    await type('End Backspace 3 0');
    await realClick(queryAll(game, '[name=level]')[2]);
    await press(game, 'Start');
    expect([game.view.rows, !!query(game, '.panel')]).to.deep.equal([6, false]);
  });

  it('is chequered on a board of any width, and gives each colour a mark of its own', async () => {
    const game = await practice(boardOf('rbg... ...... ...... ...... ......'));
    const shade = (name) => getComputedStyle(cell(game, name)).backgroundColor;
    expect(shade('A1')).to.equal(shade('B2')).and.not.equal(shade('A2')).and.not.equal(shade('B1'));
    const marks = queryAll(game, '.cell .mark').map((mark) => mark.getAttribute('d'));
    expect(new Set(marks).size).to.equal(3);
  });

  it('shows the cells in reach, and the path under the pointer', async () => {
    const game = await practice(boardOf('rb... .b... ..b.. bb... .....'));
    await realClick(cell(game, 'A1'));
    await pointAt(game, 'B3');
    await until(() => named(game, '.path') === 'A1 A2 A3 B3');
    expect(named(game, '.reach')).to.equal('A2 A3 B3');
    expect(['A2', 'E5'].map((name) => cell(game, name).ariaLabel)).to.deep.equal([
      'A2, empty, in reach',
      'E5, empty, out of reach',
    ]);
    expect(await accessibilityFaults(game)).to.deep.equal([]);
  });

  it('hops cell by cell with a sound at each step, and has another for the line', async () => {
    const game = await practice(boardOf('rrrr. ..... ..... ....r B....'));
    const heard = [];
    const seen = [];
    game.sound.play = (notes) => {
      heard.push(notes);
      game.updateComplete.then(() => seen.push(named(game, '.cell:has(.hop, .clear)')));
    };
    await game.play('E4-E1');
    await until(() => seen.length === 5);
    expect(seen).to.deep.equal(['E3', 'E2', 'E1', 'A1 B1 C1 D1 E1', '']);
    expect(heard.slice(0, 4)).to.deep.equal([footstep(1), footstep(2), footstep(3), CLEAR]);
    expect(query(game, '.score b').textContent).to.equal('3');
  });

  it('hops in a replay that steps forward, and not in one that jumps', async () => {
    const game = await mount('<lines-game></lines-game>');
    await game.load(playOut(bots.greedy, {}, 'abc', 6).record());
    await game.seek(1);
    await game.seek(2);
    expect(query(game, '.hop')).to.exist;
    await game.seek(4);
    expect(named(game, '.cell:has(.piece)')).to.equal(named(game, '.filled'));
  });

  it('draws the outcome at once with reduced motion', async () => {
    const game = await practice(YARD, 'motion="reduced"');
    await game.play('F1-E1');
    expect(named(game, '.cell:has(.piece)')).to.equal(named(game, '.filled'));
    expect(game.shadowRoot.getAnimations()).to.have.length(0);
  });

  it('finishes an animation at once for a click, and takes the click', async () => {
    const game = await practice();
    await game.play('F1-A6');
    expect(query(game, '.hop')).to.exist;
    await click(game, 'A6');
    expect(query(game, '.hop, .arrive')).to.equal(null);
    expect(named(game, '[aria-selected]')).to.equal('A6');
  });

  it('plays two moves that are clicked within one tick', async () => {
    const game = await practice(YARD, 'free-turn');
    await click(game, 'F1', 'E1', 'C3', 'A1');
    await until(() => game.view.moves === 2);
    expect(await movesOf(game)).to.deep.equal(['F1-E1', 'C3-A1']);
  });

  it('shows why a move is blocked, and keeps the piece in hand', async () => {
    const game = await practice();
    await click(game, 'A1', 'F6');
    await until(() => query(game, '.barred'));
    expect(notice(game)).to.equal('There is no free path from A1 to F6.');
    expect(['.barred', '.wall', '[aria-selected]'].map((it) => named(game, it))).to.deep.equal([
      'F6',
      'F5 E6',
      'A1',
    ]);
  });

  it('says so for an empty first cell, and for a piece that cannot move', async () => {
    const game = await practice();
    await click(game, 'A2');
    expect(notice(game)).to.equal('There is no piece on A2.');
    await click(game, 'C4');
    expect(notice(game)).to.equal('The red square on C4 is hemmed in.');
  });

  it('changes piece on a click on another, and puts it down on a second click or Escape', async () => {
    const game = await practice();
    await click(game, 'A1', 'B1');
    expect(named(game, '[aria-selected]')).to.equal('B1');
    await click(game, 'B1');
    expect(named(game, '[aria-selected]')).to.equal('');
    await realClick(cell(game, 'B1'));
    await type('Escape');
    expect(named(game, '[aria-selected], .reach')).to.equal('');
  });

  it('moves a piece that is dragged, but not onto another', async () => {
    const game = await practice();
    await drag(game, 'F1', 'C3');
    expect(notice(game)).to.equal('C3 is taken.');
    await drag(game, 'F1', 'E1');
    expect(await movesOf(game)).to.deep.equal(['F1-E1']);
    expect(named(game, '[aria-selected]')).to.equal('');
  });

  it('steers by arrow keys on 5×7 and then on 7×5', async () => {
    const game = await practice(boardOf('r...... ....... ....... ....... .......'));
    const corner = async () => {
      cell(game, 'A1').focus();
      await type('Enter End ArrowRight PageDown ArrowUp ArrowLeft Space');
      await until(() => game.view.moves);
      return movesOf(game);
    };
    expect(await corner()).to.deep.equal(['A1-F4']);
    game.board = boardOf('r.... ..... ..... ..... ..... ..... .....');
    await game.ready;
    expect(await corner()).to.deep.equal(['A1-D6']);
  });

  it('tells a screen reader the move, the line, the arrivals and the next pieces', async () => {
    const game = await practice();
    expect(query(game, '.next [role=img]').ariaLabel).to.equal(
      Array(3).fill('green triangle').join(', '),
    );
    await game.play('F1-E1');
    expect(notice(game)).to.match(
      /^F1 to E1\. 5 pieces cleared: \+3\. (New green triangle on [A-F][1-6]\. ){3}Next: [a-z, ]+\.$/,
    );
  });

  it('names pieces in the words that it is given', async () => {
    const game = await practice(
      YARD,
      `strings='{"piece":"{shape} {color}","red":"rouge","round":"rond"}'`,
    );
    expect(cell(game, 'A1').ariaLabel).to.equal('A1, rond rouge');
  });

  it('asks before it finishes early, and keeps the score as the best', async () => {
    const game = await mount('<lines-game shapes="round" colors="red"></lines-game>');
    while (!game.view.score) {
      const bot = bots.greedy('abc');
      bot.see(game.view);
      await game.play(bot.choose()[0]);
    }
    const ends = eventsOf(game, 'game-end');
    await press(game, 'Finish');
    expect(ends).to.have.length(0);
    await press(game, 'Finish');
    await until(() => query(game, '.result'));
    expect(query(game, '.result h2').textContent).to.equal('Game finished');
    expect(queryAll(game, '.score b')[1].textContent).to.equal(String(ends[0].score));
  });

  it('asks before the first hint of a ranked game, and shows one from a worker of its own', async () => {
    const game = await mount('<lines-game></lines-game>');
    await press(game, 'Hint');
    expect((await game.record()).marks).to.deep.equal([]);
    await press(game, 'Hint');
    await until(() => query(game, '.hinted'));
    const [from, to] = [named(game, '[aria-selected]'), named(game, '.hinted')];
    expect(notice(game)).to.equal(`Try ${from} to ${to}.`);
    expect([workers.alive.size, (await game.record()).marks]).to.deep.equal([2, ['hint']]);
    await click(game, from, to);
    expect(await movesOf(game)).to.deep.equal([`${from}-${to}`]);
    expect(query(game, '.hinted')).to.equal(null);
  });

  it('lets the computer play until the player touches the board', async () => {
    const game = await mount('<lines-game seed="abc"></lines-game>');
    await press(game, 'Watch the computer play');
    await until(() => game.view.moves >= 2);
    await click(game, 'A1');
    expect(tool(game, 'Watch the computer play').ariaPressed).to.equal('false');
    expect((await game.record()).marks).to.include('autoplay');
  });

  it('warns in its options of one kind and of nine, and makes a new board for a level', async () => {
    const game = await mount('<lines-game></lines-game>');
    const toggle = async (...labels) => {
      for (const label of labels) {
        queryAll(game, '.chip')
          .find((chip) => chip.textContent.trim() === label)
          .click();
        await game.ready;
      }
      return query(game, '.warning').textContent;
    };
    await press(game, 'Options');
    expect(await toggle('Triangle')).to.equal('');
    expect(await toggle('Green')).to.include('nine kinds');
    expect(await toggle('Red', 'Blue', 'Square', 'Round', 'Hard')).to.include('never ends');
    await press(game, 'Start');
    expect(game.view).to.deep.include({ rows: 6, cols: 6, kinds: ['green triangle'] });
  });

  describe('with cells too small for a finger', () => {
    const large = async () => {
      const game = await mount('<lines-game level="custom" rows="20" cols="20"></lines-game>');
      game.parentElement.style.width = '360px';
      await until(() => tool(game, 'Zoom'));
      return game;
    };
    const inView = (game, button) => {
      const [inner, outer] = [button, query(game, '.window')].map((it) =>
        it.getBoundingClientRect(),
      );
      return inner.left >= outer.left && inner.right <= outer.right && inner.bottom <= outer.bottom;
    };

    it('zooms in, and pans after the keyboard without scrolling the page', async () => {
      const game = await large();
      const height = game.offsetHeight;
      await press(game, 'Zoom');
      expect(cell(game, 'A1').offsetWidth).to.be.within(41, 43);
      expect(inView(game, cell(game, 'T20'))).to.equal(false);
      cell(game, 'A1').focus();
      await type('End PageDown');
      expect(inView(game, cell(game, 'T20'))).to.equal(true);
      expect([game.offsetHeight, scrollY]).to.deep.equal([height, 0]);
      await press(game, 'Zoom');
      expect(['A1', 'T20'].every((name) => inView(game, cell(game, name)))).to.equal(true);
    });

    it('zooms by the wheel with Ctrl, and leaves the plain wheel to the page', async () => {
      const game = await large();
      const width = () => cell(game, 'A1').getBoundingClientRect().width;
      const fitted = width();
      const roll = (ctrlKey) =>
        cell(game, 'A1').dispatchEvent(
          new WheelEvent('wheel', { ctrlKey, deltaY: -100, bubbles: true, cancelable: true }),
        );
      expect([roll(false), width()]).to.deep.equal([true, fitted]);
      expect(roll(true)).to.equal(false);
      expect(width()).to.be.closeTo(fitted * 1.25, 0.1);
    });

    it('drops the zoom, and its button, for a board that has no need of it', async () => {
      const game = await large();
      await press(game, 'Zoom');
      game.level = 'hard';
      await until(() => !tool(game, 'Zoom'));
      expect(inView(game, cell(game, 'F6'))).to.equal(true);
    });
  });
});
