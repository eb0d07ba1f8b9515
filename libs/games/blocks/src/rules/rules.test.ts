import { rulesConformance } from '#conformance';
import { expect } from '@open-wc/testing';
import { createMatch, replay } from 'parlour/core';
import { playOut } from '../bot/play-out.js';
import { after, bottomOf, leftOf, play, rows, start } from './fixtures/play.js';
import { rowTime } from './gravity.js';
import { bindingsOf, rebind } from './keys.js';
import { rules } from './rules.js';

rulesConformance(rules, {
  variants: {
    marathon: {},
    'marathon at level 20, with instant repeat': { level: 20, das: 40, arr: 0 },
    sprint: { mode: 'sprint' },
    ultra: { mode: 'ultra' },
    classic: { mode: 'classic' },
  },
  pace: 400,
  suspectMoves: [
    'hold',
    'hold',
    '-left',
    '+down',
    '+down',
    '+cw',
    'LEFT',
    'das=50',
    'das=x',
    'level=9',
  ],
  disguise: (state) => ({
    ...state,
    queue: [...state.queue.slice(0, state.mode === 'classic' ? 1 : 5), 'I', 'I'],
  }),
  golden: new URL('./golden/games.json', import.meta.url),
});

const SHAFT = '.LLLLLLLLL';
const I_DOWN_THE_SHAFT = 'ccw left*4 drop';

describe('dealing', () => {
  const dealt = (options, seeds) =>
    Array.from({ length: seeds }, (_, seed) => {
      const match = start(options, String(seed));
      return Array.from({ length: 7 }, () => play(match, 'drop').view().lastLock.kind);
    });

  it('deals each piece once in seven, and shows five ahead', () => {
    for (const bag of dealt({}, 20)) expect(bag.sort().join('')).to.equal('IJLOSTZ');
    expect(start().view().next).to.have.length(5);
  });

  it('deals classic pieces independently, and shows one ahead with no ghost or hold', () => {
    expect(
      dealt({ mode: 'classic' }, 10).filter((bag) => new Set(bag).size < 7),
    ).to.have.length.above(7);
    const match = start({ mode: 'classic' });
    expect(match.view().next).to.have.length(1);
    expect(match.view().ghost).to.equal(null);
    expect(match.play('hold')).to.include({ code: 'no-hold' });
  });

  it('steps a modern piece into view at once where it can, and a classic one not', () => {
    for (const queue of 'IOT') expect(bottomOf(start({ queue }).view())).to.equal(2);
    expect(bottomOf(start({ queue: 'T', board: rows(20, SHAFT) }).view())).to.equal(1);
    expect(bottomOf(start({ queue: 'T', mode: 'classic' }).view())).to.equal(1);
  });

  it('holds once a piece, and gives the held piece back unturned', () => {
    const match = play(start({ queue: 'TIO' }), 'cw hold');
    expect([match.view().hold, match.view().piece.kind]).to.deep.equal(['T', 'I']);
    expect(match.play('hold')).to.include({ code: 'no-hold' });
    const { hold, piece } = play(match, 'drop hold').view();
    expect([hold, piece.kind, piece.rotation]).to.deep.equal(['O', 'T', 0]);
  });

  it('shows the ghost where a drop lands', () => {
    const match = play(start({ board: ['...SS.....'] }), 'cw');
    const { ghost } = match.view();
    expect(play(match, 'drop').view().lastLock.cells).to.deep.equal(ghost);
  });
});

describe('falling and locking', () => {
  it('takes the published time for a row at each level, and no less after 20', () => {
    const at = (level) => rowTime({ mode: 'marathon', level, lines: 0, held: [] });
    for (let level = 1; level <= 20; level++) {
      expect(at(level)).to.be.closeTo((0.8 - 0.007 * (level - 1)) ** (level - 1) * 1e6, 0.51);
    }
    expect(at(31)).to.equal(at(20));
  });

  it('carries fractions of a millisecond, and lets several rows fall in one', () => {
    expect(bottomOf(after({ level: 15 }, '100'))).to.equal(2 + Math.floor(100 / 7.059));
    expect(bottomOf(after({ level: 20 }, '5'))).to.equal(2 + Math.floor(5 / 0.455));
  });

  it('soft-drops at twenty times gravity for a point a row, and hard-drops for two', () => {
    expect(after({ queue: 'T' }, '+down 500 -down')).to.include({ points: 11 });
    expect(bottomOf(after({ queue: 'T' }, '+down 500 -down 999'))).to.equal(13);
    expect(after({ queue: 'T', level: 7 }, 'drop')).to.include({ points: 38 });
  });

  it('locks 500 ms after landing', () => {
    expect(after({ queue: 'T' }, 'down*19 499').pieces).to.equal(0);
    expect(after({ queue: 'T' }, 'down*19 500').pieces).to.equal(1);
  });

  const wiggles = (count) =>
    Array.from({ length: count }, (_, at) => (at % 2 ? '100 right' : '100 left')).join(' ');

  it('resets the lock delay fifteen times, and no more', () => {
    expect(after({ queue: 'T' }, `down*19 ${wiggles(16)} 399`).pieces).to.equal(0);
    expect(after({ queue: 'T' }, `down*19 ${wiggles(16)} 400`).pieces).to.equal(1);
  });

  it('counts resets anew at a new lowest row', () => {
    const options = { queue: 'O', board: ['...LLL....'] };
    expect(after(options, `down*18 ${wiggles(16)} right*2 down 100 right 499`).pieces).to.equal(0);
  });

  it('lets no amount of turning keep a piece in the air', () => {
    for (const queue of 'IJLSTZO') {
      const match = play(start({ queue, level: 10 }), '1300');
      for (let turns = 0; turns < 60 && !match.view().pieces; turns++) {
        match.play(turns % 4 < 2 ? 'cw' : 'ccw');
        match.advance(150);
      }
      expect(match.view().pieces, queue).to.equal(1);
    }
  });

  it('locks no piece in mid-air when it leaves a ledge in the millisecond of its deadline', () => {
    const options = { queue: 'OO', board: rows(3, '....L.....') };
    // A key comes after the deadline, and moves the next piece.
    expect(after(options, 'down*16 500 right').board[18]).to.equal('....OO....');
    // A repeat comes before it, and the piece falls.
    const repeated = play(start({ ...options, das: 500 }), 'left down*16 +right 500');
    expect(repeated.view()).to.include({ pieces: 0, lockAt: null });
    expect(play(repeated, '-right 4000').view().board[21]).to.equal('....LOO...');
  });

  it('plays on when a piece locks partly out of view and the next has room', () => {
    const locked = after({ queue: 'OT', board: rows(19, 'LL........') }, 'left*4 drop');
    expect([locked.board[1], locked.ending, locked.piece.kind]).to.deep.equal([
      'OO........',
      null,
      'T',
    ]);
  });

  it('keeps a cell that locks above the field, and brings it down with a clear', () => {
    const board = ['.LLLLLLLLL', ...rows(19, 'LLLLLLLLL.')];
    const cleared = after({ queue: 'I', board }, 'left*3 ccw drop');
    expect(cleared.lines).to.equal(1);
    expect(cleared.board.slice(0, 3)).to.deep.equal(rows(3, 'I.........'));
  });

  it('ends when a piece locks wholly out of view, or a new one overlaps the stack', () => {
    expect(after({ queue: 'OT', board: rows(20, SHAFT) }, 'right*4 drop').ending).to.equal(
      'topped-out',
    );
    const overlapped = play(start({ queue: 'OT', board: rows(19, SHAFT) }), 'drop');
    expect(overlapped.status().over).to.equal(true);
    expect(overlapped.view().piece).to.equal(null);
  });
});

describe('key repeat', () => {
  const O = { queue: 'OO' };

  it('steps at once, again after das, and then at every arr', () => {
    const at = (wait) => leftOf(after(O, `+left ${wait}`));
    expect([0, 166, 167, 199, 200, 233, 900].map(at)).to.deep.equal([3, 3, 2, 2, 1, 0, 0]);
  });

  it('goes to the wall at once when arr is 0', () => {
    expect(leftOf(after({ ...O, das: 80, arr: 0 }, '+right 80'))).to.equal(8);
  });

  it('steps left once and goes back to the wall when Left is tapped while Right is held', () => {
    const match = play(start(O), '+right 400 +left 50');
    expect(leftOf(match.view())).to.equal(7);
    expect(match.play('+left')).to.include({ code: 'already-down' });
    expect(leftOf(play(match, '-left 167').view())).to.equal(8);
  });

  it('stays charged for the next piece, and has nothing due against a wall', () => {
    const match = play(start({ ...O, arr: 0 }), '+left 300');
    expect(match.due).to.equal(1000);
    expect(leftOf(play(match, 'drop').view())).to.equal(0);
  });

  it('takes a change of das and arr mid-game into the record, and back out with undo', () => {
    const match = play(start(O), '100 das=20 arr=0 +left 20');
    expect(leftOf(match.view())).to.equal(0);
    expect(replay(rules, match.record()).view()).to.deep.equal(match.view());
    expect(match.record().options).to.include({ das: 167, arr: 33 });
    expect(match.play('arr=-1').message).to.include('arr must be a whole number from 0 to 1000');
    match.undo();
    match.undo();
    expect(match.options).to.include({ das: 20, arr: 33 });
  });

  it('plays the same game at the same speed on screens of 30, 60 and 144 Hz', () => {
    const [first, ...others] = [30, 60, 144].map((rate) => {
      const match = play(start({ level: 12 }), '+left');
      for (let frame = 1; frame <= rate * 5; frame++)
        match.advance(Math.round((frame * 1000) / rate) - match.time);
      return match.view();
    });
    expect(first.pieces).to.be.above(2);
    for (const view of others) expect(view).to.deep.equal(first);
  });
});

describe('scoring', () => {
  const earned = (options, script) => after(options, script).lastLock;
  const JUNK = 'L.LLLLLLLL';

  it('gives 100, 300, 500 and 800 for one to four rows, times the level', () => {
    const points = (count) =>
      earned({ queue: 'I', level: 3, board: [...rows(count, SHAFT), JUNK] }, I_DOWN_THE_SHAFT)
        .points;
    expect([1, 2, 3, 4].map(points)).to.deep.equal([300, 900, 1500, 2400]);
  });

  it('gives 400, 800 and 1200 for a T-spin of no, one and two rows', () => {
    const spin = (...board) =>
      earned({ queue: 'T', board: ['LLLL......', ...board] }, 'cw down*18 cw drop');
    expect(spin('LLL...LLL.', 'LLLL.LLLL.')).to.include({ spin: 'full', points: 400 });
    expect(spin('LLL...LLL.', 'LLLL.LLLLL')).to.include({ spin: 'full', points: 800 });
    expect(spin('LLL...LLLL', 'LLLL.LLLLL')).to.include({ spin: 'full', points: 1200 });
  });

  it('gives 1600 for a T-spin triple, which takes the last kick', () => {
    const board = ['LL........', 'L.........', 'L.LLLLLLLL', 'L..LLLLLLL', 'L.LLLLLLLL'];
    expect(earned({ queue: 'T', board }, 'down*16 left*2 cw drop')).to.include({
      spin: 'full',
      points: 1600,
    });
  });

  it('gives 100 and 200 for a mini T-spin of no row and of one', () => {
    const mini = (row) => earned({ queue: 'T', board: [row] }, 'left*3 down*18 cw drop');
    expect(mini('.LLLLLLLL.')).to.include({ spin: 'mini', points: 100 });
    expect(mini(SHAFT)).to.include({ spin: 'mini', points: 200 });
  });

  it('sees no spin in a T that was dropped into its place', () => {
    expect(earned({ queue: 'T', board: [SHAFT] }, 'cw left*4 drop')).to.include({
      spin: null,
      points: 100,
    });
  });

  it('gives half as much again back to back, and 50 for each step of a combo', () => {
    const match = start({ queue: 'IIII', board: [...rows(9, SHAFT), JUNK] });
    const next = () => play(match, I_DOWN_THE_SHAFT).view();
    expect(next().lastLock.points).to.equal(800);
    expect(next().lastLock).to.include({ backToBack: true, points: 1200 + 50 });
    expect(next()).to.include({ backToBack: false, combo: 2 });
    expect(match.view().lastLock.points).to.equal(100 + 100);
    expect(next().combo).to.equal(-1);
  });

  it('keeps back-to-back through a piece that clears nothing', () => {
    const options = { queue: 'IOI', board: [...rows(8, SHAFT), JUNK] };
    expect(earned(options, `${I_DOWN_THE_SHAFT} drop ${I_DOWN_THE_SHAFT}`).points).to.equal(1200);
  });

  it('adds the bonus for a perfect clear', () => {
    expect(earned({ queue: 'I', board: ['LLL....LLL'] }, 'drop').points).to.equal(100 + 800);
    expect(earned({ queue: 'O', board: rows(2, 'LLLL..LLLL') }, 'drop').points).to.equal(
      300 + 1200,
    );
    expect(earned({ queue: 'I', board: rows(4, SHAFT) }, I_DOWN_THE_SHAFT).points).to.equal(
      800 + 2000,
    );
  });
});

describe('modes', () => {
  const ranked = (mode) => createMatch(rules, { options: { mode } });

  it('raises a marathon one level every ten rows', () => {
    const { level, lines } = playOut(start({ level: 3 }), 90).view();
    expect(lines).to.be.above(20);
    expect(level).to.equal(3 + Math.floor(lines / 10));
  });

  it('ends a sprint at 40 rows, and ranks the lowest time', () => {
    const match = playOut(ranked('sprint'), 200);
    expect(match.view().lines).to.be.within(40, 43);
    expect(match.result()).to.include({
      score: match.time,
      order: 'low',
      unit: 'ms',
      rankable: true,
    });
  });

  it('does not rank a sprint that topped out', () => {
    const match = ranked('sprint');
    match.advance(600_000);
    expect([match.status().over, match.result().rankable]).to.deep.equal([true, false]);
  });

  it('ends an ultra at two minutes to the millisecond', () => {
    const match = play(playOut(ranked('ultra'), 119, 1000), '999');
    expect(match.status().over).to.equal(false);
    expect(play(match, '5000').time).to.equal(120_000);
    expect(match.result()).to.include({ score: match.view().points, rankable: true });
  });

  it('speeds classic up by 25 ms a row, down to 75, and scores rows', () => {
    const at = (lines) => rowTime({ mode: 'classic', level: 1, lines, held: [] }) / 1000;
    expect([0, 1, 36, 37, 99].map(at)).to.deep.equal([1000, 975, 100, 75, 75]);
    const match = play(start({ mode: 'classic', queue: 'I', board: ['LLL....LLL'] }), 'drop');
    expect(match.result()).to.include({ score: 1, unit: 'rows' });
  });

  it('locks a classic piece when it cannot fall its next row, however it is moved', () => {
    const options = { mode: 'classic', queue: 'T' };
    expect(after(options, '20000 900 left 99').pieces).to.equal(0);
    expect(after(options, '20000 900 left 100').pieces).to.equal(1);
  });

  it('refuses a classic turn that does not fit', () => {
    const match = play(start({ mode: 'classic', queue: 'T' }), 'down cw left*4');
    expect(match.play('cw')).to.include({ code: 'blocked' });
  });

  it('ends classic when a locked piece is left in the hidden rows, but not if a clear brings it down', () => {
    const ending = (top) =>
      after({ mode: 'classic', queue: 'O', board: [top, ...rows(19, 'LL........')] }, 'left*4 drop')
        .ending;
    expect(ending('..LLLLLLL.')).to.equal('topped-out');
    expect(ending('..LLLLLLLL')).to.equal(null);
  });
});

describe('options', () => {
  it('names a bad one, and what is allowed', () => {
    const bad = [
      [{ board: ['LLL'] }, 'board: row 1 must be 10 characters'],
      [{ board: '.......... X.........' }, 'board: row 2 must be'],
      [{ board: ['LLLLLLLLLL'] }, 'board: row 1 is full'],
      [{ board: rows(23, SHAFT) }, 'board: it must be at most 22 rows'],
      [{ board: 7 }, 'board:'],
      [{ queue: 'TIX' }, 'queue: it must be at most 200 of the letters IJLOSTZ'],
      [{ queue: 'T'.repeat(201) }, 'queue:'],
      [{ level: 21 }, 'level must be a whole number from 1 to 20'],
      [{ das: -1 }, 'das must be a whole number from 0 to 1000'],
      [{ arr: 2.5 }, 'arr must be'],
      [{ keys: 'jump:Space' }, 'keys: it must read as'],
      [{ keys: 'left:Tab' }, 'keys:'],
    ];
    for (const [options, message] of bad) expect(() => start(options)).to.throw(message);
  });

  it('rests a practice board on the floor, and never ranks it', () => {
    for (const board of ['t......... ss........', '["T.........","SS........"]']) {
      const match = createMatch(rules, { options: { board } });
      expect(match.view().board.slice(-3)).to.deep.equal([
        '..........',
        'T.........',
        'SS........',
      ]);
      expect(match.record().marks).to.deep.equal(['practice']);
    }
    expect(createMatch(rules, { options: { queue: 'T' } }).record().marks).to.deep.equal([
      'practice',
    ]);
  });

  it('gives a key to one command only, and leaves no command without one', () => {
    expect(bindingsOf(rebind(null, 'drop', 'ArrowUp'))).to.deep.include({
      drop: ['ArrowUp'],
      cw: ['KeyX'],
    });
    expect(bindingsOf(rebind(null, 'hold', 'KeyZ'))).to.deep.include({
      hold: ['KeyZ'],
      ccw: ['KeyC'],
    });
  });
});
