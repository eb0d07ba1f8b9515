import { elementConformance } from '#conformance';
import { eventsOf, mount, query, realClick, tool, until, watchWorkers } from '#testing';
import { aTimeout, expect, fixture, nextFrame } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { createMatch, replay } from 'parlour/core';
import { playOut } from '../bot/play-out.js';
import '../index.js';
import { leftOf, play, rows, start } from '../rules/fixtures/play.js';
import { rules } from '../rules/rules.js';

function toppedOut() {
  const match = start();
  while (!match.status().over) play(match, '10 drop');
  return match.record();
}

elementConformance({
  tag: 'blocks-game',
  rules,
  finished: toppedOut,
  raced: () =>
    playOut(createMatch(rules, { options: { mode: 'sprint' }, seed: 'abc' }), Infinity).record(),
  attribute: { name: 'mode', good: 'sprint', bad: 'zen' },
});

it('Blocks starts at once on Play again, and waits for Start on New game', async () => {
  const game = await mount('<blocks-game></blocks-game>');
  await game.load(toppedOut());
  tool(game, 'Play again').click();
  await game.ready;
  expect([game.phase, game.moves.length]).to.deep.equal(['playing', 0]);
  tool(game, 'New game').click();
  await game.ready;
  expect(game.phase).to.equal('paused');
});

const movesOf = async (game) => (await game.record()).moves.map(([, move]) => move);
const panelOf = (game) => query(game, '.panel')?.classList[1];

async function started(attributes = '', around = '') {
  const game = await mount(`<blocks-game ${attributes}></blocks-game>${around}`);
  await realClick(tool(game, 'Start'));
  await until(() => !panelOf(game));
  return game;
}

function key(game, type, code, more = {}) {
  const event = new KeyboardEvent(type, {
    code,
    bubbles: true,
    composed: true,
    cancelable: true,
    ...more,
  });
  query(game, '.board').dispatchEvent(event);
  return event;
}

/** A host that keeps what it is given, and offers this welcome. */
async function hosted(welcome, attributes = '') {
  const kept = { saves: [], settings: {} };
  const host = {
    open: async () => structuredClone(welcome),
    save: async (_game, _slot, round) => void kept.saves.push(round),
    finish: async () => {},
    keep: async (_game, { settings }) => void Object.assign(kept.settings, settings),
  };
  const box = await fixture('<div style="width: 560px"></div>');
  box.addEventListener('context-request', (event) => event.callback(host));
  box.innerHTML = `<blocks-game ${attributes}></blocks-game>`;
  await box.firstChild.ready;
  return { game: box.firstChild, kept };
}

describe('<blocks-game>', () => {
  const workers = watchWorkers();

  it('waits for Start, and offers each mode with its best', async () => {
    const { game, kept } = await hosted({ bests: { sprint: 61_230, classic: 12 } });
    await aTimeout(50);
    expect(game.gameTime).to.equal(0);
    const modes = [...query(game, '.modes').children];
    expect(modes.map((mode) => mode.querySelector('small')?.textContent)).to.deep.equal([
      undefined,
      'Best 1:01.23',
      undefined,
      'Best 12 rows',
    ]);
    modes[1].click();
    await game.ready;
    expect([game.view.mode, panelOf(game), kept.settings.mode]).to.deep.equal([
      'sprint',
      'start',
      'sprint',
    ]);
  });

  it('plays by real keys, and says what a clear scored', async () => {
    const game = await started('queue="OTI" board="LL....LLLL L.LLLLLLLL"');
    for (const press of ['c', 'x', 'z', 'ArrowUp', 'ArrowDown']) await sendKeys({ press });
    expect(await movesOf(game)).to.deep.equal(['hold', 'cw', 'ccw', 'cw', '+down', '-down']);
    await game.load(
      play(start({ queue: 'I', board: ['LL....LLLL', 'L.LLLLLLLL'] }), 'left').record(),
    );
    await game.resume();
    await sendKeys({ press: 'Space' });
    await game.ready;
    expect(query(game, '[role=status]').textContent.trim()).to.equal('Single · +100');
    expect(query(game, '.scores').textContent.replace(/\s+/g, '')).to.match(
      /^Score1\d\dLevel1Rows1$/,
    );
  });

  it('goes by key position on a German, French or Russian keyboard', async () => {
    const game = await started();
    for (const printed of ['y', 'w', 'я']) key(game, 'keydown', 'KeyZ', { key: printed });
    key(game, 'keydown', 'KeyY', { key: 'z' });
    expect(await movesOf(game)).to.deep.equal(['ccw', 'ccw', 'ccw']);
  });

  it('adds nothing for the system’s key repeat, and leaves shortcuts to the browser', async () => {
    const game = await started();
    for (const code of ['ArrowRight', 'Space']) {
      for (const repeat of [false, true, true]) {
        expect(key(game, 'keydown', code, { repeat }).defaultPrevented).to.equal(true);
      }
    }
    expect(key(game, 'keydown', 'KeyC', { ctrlKey: true }).defaultPrevented).to.equal(false);
    expect(await movesOf(game)).to.deep.equal(['+right', 'drop']);
  });

  it('gives a key the time at which it was pressed, however late it is handled', async () => {
    const game = await started('queue="O"');
    const [down, up] = ['keydown', 'keyup'].map(
      (type) => new KeyboardEvent(type, { code: 'ArrowLeft' }),
    );
    game.dispatchEvent(down);
    for (const until = performance.now() + 250; performance.now() < until;);
    game.dispatchEvent(up);
    await game.ready;
    expect(leftOf(game.view)).to.equal(3);
  });

  it('takes keys only while it has the focus, and pauses when that leaves', async () => {
    const game = await started('', '<input><blocks-game></blocks-game>');
    const [field, other] = [game.nextSibling, game.nextSibling.nextSibling];
    await sendKeys({ press: 'x' });
    await sendKeys({ press: 'Tab' });
    await until(() => panelOf(game) === 'paused');
    await sendKeys({ type: 'z x' });
    expect([field.value, await movesOf(game), await movesOf(other)]).to.deep.equal([
      'z x',
      ['cw'],
      [],
    ]);
  });

  it('pauses when the tab is hidden, the window is left or the game is scrolled away', async () => {
    const game = await started('', '<div style="height: 5000px"></div>');
    await game.play('cw');
    const hideTab = () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    };
    for (const leave of [
      hideTab,
      () => dispatchEvent(new Event('blur')),
      () => scrollTo(0, 4000),
    ]) {
      await game.resume();
      leave();
      await until(() => panelOf(game) === 'paused', String(leave));
    }
    scrollTo(0, 0);
  });

  it('pauses and goes on with P or Escape, and an Escape that closes a panel does no more', async () => {
    const game = await started();
    await game.play('cw');
    const panels = [];
    for (const press of ['p', 'Escape', 'Escape', 'Space']) {
      await sendKeys({ press });
      await game.ready;
      panels.push(panelOf(game));
    }
    await realClick(tool(game, 'How to play'));
    await sendKeys({ press: 'Escape' });
    await game.ready;
    expect([...panels, panelOf(game)]).to.deep.equal([
      'paused',
      undefined,
      'paused',
      undefined,
      undefined,
    ]);
  });

  it('lets go of a key that came up during a pause, at the moment of the pause', async () => {
    const game = await started('das="1000"');
    key(game, 'keydown', 'ArrowLeft');
    await game.pause();
    const time = game.gameTime;
    key(game, 'keyup', 'ArrowLeft');
    await game.resume();
    await until(() => !game.view.held.length);
    expect((await game.record()).moves.at(-1)).to.deep.equal([time, '-left']);
  });

  it('resumes a saved game paused, and with no key held', async () => {
    const record = play(start({ queue: 'O' }), '+down +left 166').record();
    const { game } = await hosted({ saved: { id: 'round', record } });
    expect(panelOf(game)).to.equal('paused');
    await game.resume();
    await until(() => !game.view.held.length);
    expect(leftOf(game.view)).to.equal(3);
  });

  it('puts a change of das or arr into the record, and goes on with the same game', async () => {
    const game = await started('queue="O"');
    await game.play('cw');
    game.das = 0;
    game.setAttribute('arr', '0');
    await game.play('+left');
    expect(leftOf(game.view)).to.equal(0);
    expect(await movesOf(game)).to.deep.equal(['cw', 'das=0', 'arr=0', '+left']);
    expect(leftOf(replay(rules, await game.record()).view())).to.equal(0);
  });

  it('saves once a piece and at a pause', async () => {
    const { game, kept } = await hosted({});
    await game.resume();
    for (const move of ['left', 'cw', 'drop', 'right', 'drop', 'left']) await game.play(move);
    await game.pause();
    expect(kept.saves.map(({ record }) => record.moves.length)).to.deep.equal([3, 5, 6]);
  });

  it('saves a long game less often, and still at a pause', async () => {
    const record = play(start({ queue: 'O' }), 'cw*40000').record();
    const { game, kept } = await hosted({ saved: { id: 'round', record } });
    await game.resume();
    await game.pause();
    await game.resume();
    for (let count = 0; count < 3; count++) await game.play('drop');
    expect(kept.saves).to.have.length.below(2);
    await game.pause();
    expect(kept.saves.at(-1).record.moves).to.have.length(40_003);
  });

  it('runs on for no more than a second while its page is frozen', async () => {
    const game = await mount('<blocks-game level="12"></blocks-game>');
    await game.resume();
    const { due } = game.gameState.live;
    for (const until = performance.now() + 1300; performance.now() < until;);
    expect(game.gameTime).to.equal(due + 1000);
  });

  it('rebinds a key in Options, and keeps it with the player’s settings', async () => {
    const { game, kept } = await hosted({});
    await realClick(tool(game, 'Options'));
    await realClick(query(game, '.bindings').children[3]);
    await sendKeys({ press: 'ArrowUp' });
    await realClick(query(game, '.actions .primary'));
    await until(() => game.phase === 'playing' && !panelOf(game));
    for (const press of ['Space', 'ArrowUp']) await sendKeys({ press });
    expect(await movesOf(game)).to.deep.equal(['drop']);
    expect(kept.settings.keys).to.equal('drop:ArrowUp cw:KeyX');
  });

  it('plays by its touch buttons', async () => {
    const game = await started('buttons="on" style="height: 500px"');
    for (const name of ['Left', 'Turn right', 'Drop']) await realClick(tool(game, name));
    tool(game, 'Right').click();
    expect(await movesOf(game)).to.deep.equal(['+left', '-left', 'cw', 'drop', 'right']);
  });

  it('plays by gamepad', async () => {
    const game = await started();
    const pad = {
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event('gamepadconnected'));
    const steps = [
      () => (pad.buttons[0].pressed = true),
      () => (pad.axes[0] = -1),
      () => (pad.axes[0] = 0),
      () => (pad.buttons[12].pressed = true),
    ];
    for (const step of steps) {
      step();
      await nextFrame();
      await nextFrame();
    }
    delete navigator.getGamepads;
    expect(await movesOf(game)).to.deep.equal(['cw', '+left', '-left', 'drop']);
  });

  it('takes from a gamepad without the standard mapping only what was chosen in Options', async () => {
    const { game, kept } = await hosted({});
    // Its triggers rest at one end, and its cross is the last axis.
    const axes = [0, 0, -1, 0, 0, -1, 0, 0, 0, 9 / 7];
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    const hold = async (part, key, value) => {
      for (const next of [value, part[key]]) {
        part[key] = next;
        await nextFrame();
        await nextFrame();
      }
    };
    navigator.getGamepads = () => [{ mapping: '', axes, buttons }];
    try {
      await realClick(tool(game, 'Start'));
      for (const number of [0, 9, 12]) await hold(buttons[number], 'pressed', true);
      expect([await movesOf(game), game.phase]).to.deep.equal([[], 'playing']);
      expect(query(game, '[role=status]').textContent).to.include('Choose its buttons in Options');

      const inputs = [
        [axes, 9, 5 / 7],
        [axes, 0, 1],
        [axes, 5, 1],
        [buttons[7], 'pressed', true],
      ];
      await realClick(tool(game, 'Options'));
      for (const [place, input] of inputs.entries()) {
        await realClick(query(game, '.bindings').children[place]);
        await hold(...input);
      }
      await realClick(query(game, '.actions .primary'));
      await until(() => game.phase === 'playing');
      for (const input of inputs) await hold(...input);
      await sendKeys({ press: 'Space' });
    } finally {
      delete navigator.getGamepads;
    }
    expect((await movesOf(game)).join(' ')).to.equal(
      '+left -left +right -right +down -down drop drop',
    );
    expect(kept.settings.keys).to.include('drop:Space:Pad7');
  });

  for (const press of ['Space', 'Enter']) {
    it(`starts on ${press} after a mode is chosen by mouse or by keys`, async () => {
      for (const choose of [realClick, (mode) => (mode.focus(), sendKeys({ press }))]) {
        const game = await mount('<blocks-game></blocks-game>');
        await choose(query(game, '.modes').children[1]);
        await game.ready;
        await sendKeys({ press });
        await game.ready;
        expect([game.view.mode, game.phase]).to.deep.equal(['sprint', 'playing']);
      }
    });
  }

  it('sends the first piece to the wall when Left is held from before Start, and so after a pause', async () => {
    const game = await mount('<blocks-game queue="O" das="20" arr="0"></blocks-game>');
    await sendKeys({ down: 'ArrowLeft' });
    await realClick(tool(game, 'Start'));
    await aTimeout(200);
    await game.pause();
    await sendKeys({ up: 'ArrowLeft' });
    expect(leftOf(game.view)).to.equal(0);
    await sendKeys({ down: 'ArrowRight' });
    await sendKeys({ press: 'Enter' });
    await aTimeout(200);
    await sendKeys({ up: 'ArrowRight' });
    expect(await movesOf(game)).to.deep.equal(['+left', '-left', '+right', '-right']);
    expect(leftOf(game.view)).to.equal(8);
  });

  it('forgets a key that was let go before Start, also in another window', async () => {
    const game = await mount('<blocks-game></blocks-game>');
    await sendKeys({ press: 'ArrowLeft' });
    key(game, 'keydown', 'ArrowRight');
    dispatchEvent(new Event('blur'));
    await realClick(tool(game, 'Start'));
    await game.ready;
    expect([game.phase, await movesOf(game)]).to.deep.equal(['playing', []]);
  });

  it('counts no more than a sprint’s 40 rows', async () => {
    const game = await mount('<blocks-game></blocks-game>');
    // Five O pieces clear two rows, so after one single the count passes 40.
    const match = play(
      start({ mode: 'sprint', board: ['LLLL..LLLL'], queue: 'O'.repeat(110) }),
      'drop',
    );
    const steps = ['left*4 ', 'left*2 ', '', 'right*2 ', 'right*4 '];
    for (let piece = 0; piece < 109 && !match.status().over; piece++)
      play(match, `${steps[piece % 5]}drop`);
    await game.load(match.record());
    expect(game.view.lines).to.be.above(40);
    expect(query(game, '.scores').textContent).to.include('40/40');
  });

  it('lists the keys in force in its help', async () => {
    const game = await mount('<blocks-game keys="left:KeyA drop:Enter"></blocks-game>');
    await realClick(tool(game, 'How to play'));
    expect(query(game, '.panel').textContent.replace(/\s+/g, ' '))
      .to.include('Left A')
      .and.include('Drop Enter')
      .and.not.include('Space');
  });

  it('changes mode in Options, whatever was left in the field that this disables', async () => {
    const game = await mount('<blocks-game></blocks-game>');
    await realClick(tool(game, 'Options'));
    await realClick(query(game, '[name=level]'));
    await sendKeys({ type: '99' });
    await realClick(game.shadowRoot.querySelectorAll('[name=mode]')[1]);
    await realClick(query(game, '.actions .primary'));
    await game.ready;
    expect([game.view.mode, game.phase]).to.deep.equal(['sprint', 'playing']);
  });

  it('draws in the page’s palette, at the screen’s own density', async () => {
    const density = Object.getOwnPropertyDescriptor(window, 'devicePixelRatio');
    Object.defineProperty(window, 'devicePixelRatio', { value: 3, configurable: true });
    const game = await started('board="T........." style="--parlour-block-t: rgb(1, 2, 3)"');
    await nextFrame();
    await nextFrame();
    const canvas = query(game, 'canvas');
    const cell = canvas.width / 10;
    const pixel = canvas.getContext('2d').getImageData(cell / 2, cell * 21.5, 1, 1).data;
    Object.defineProperty(window, 'devicePixelRatio', density);
    expect([canvas.width, ...pixel]).to.deep.equal([canvas.clientWidth * 3, 1, 2, 3, 255]);
  });

  it('draws a move in the next frame, without waiting for its worker', async () => {
    const game = await started('queue="O" mode="classic"');
    const canvas = query(game, 'canvas');
    await until(() => canvas.width !== 300);
    const { postMessage } = workers.started[0];
    const heldBack = [];
    workers.started[0].postMessage = (message) => heldBack.push(message);
    key(game, 'keydown', 'Space');
    await nextFrame();
    const cell = canvas.width / 10;
    const [, , , alpha] = canvas.getContext('2d').getImageData(cell * 4.5, cell * 21.5, 1, 1).data;
    expect([alpha, game.view.pieces]).to.deep.equal([255, 0]);
    workers.started[0].postMessage = postMessage;
    for (const message of heldBack) workers.started[0].postMessage(message);
    expect(await movesOf(game)).to.deep.equal(['drop']);
  });

  it('asks before a hint unranks the game, and only then offers undo, of a whole piece', async () => {
    const game = await started();
    expect(tool(game, 'Undo')).to.equal(undefined);
    await realClick(tool(game, 'Hint'));
    await until(() => panelOf(game) === 'question');
    await realClick(tool(game, 'Hint'));
    await until(() => game.adviser.hint);
    for (const move of ['drop', '+left', '-left', 'cw', 'drop']) await game.play(move);
    tool(game, 'Undo').click();
    expect(await movesOf(game)).to.deep.equal(['drop']);
    expect((await game.record()).marks).to.deep.equal(['hint', 'undo']);
  });

  it('keeps the keys after a click on a tool or beside the board', async () => {
    const game = await started();
    await realClick(tool(game, 'Sound'));
    await realClick(query(game, '.notice'));
    await sendKeys({ press: 'Space' });
    expect([await movesOf(game), game.muted]).to.deep.equal([['drop'], true]);
  });

  it('plays itself with autoplay, in a worker of its own, until a key takes over', async () => {
    const errors = eventsOf(document, 'game-error');
    const board = rows(2, 'LLLL..LLLL').join(' ');
    const game = await mount(
      `<blocks-game autoplay level="20" queue="OOO" board="${board}"></blocks-game>`,
    );
    await until(() => game.view.lines >= 2 && game.view.pieces > 3);
    expect((await game.record()).marks).to.include('autoplay');
    expect(workers.alive.size).to.equal(2);
    key(game, 'keydown', 'KeyX');
    expect([game.adviser.watching, errors]).to.deep.equal([false, []]);
  });
});
