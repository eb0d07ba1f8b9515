import { rulesConformance } from '#conformance';
import { playRandomly } from '#testing';
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { cellName, createMatch, replay } from 'parlour/core';
import { boardOf, YARD } from './fixtures/boards.js';
import { reachFrom } from './paths.js';
import { cellsAfter, rules } from './rules.js';

/** Any piece to any empty cell, blocked or not: far quicker than listing every legal move. */
function move(match, random) {
  const view = match.view();
  const any = (filled) => {
    const cells = [...view.cells.keys()].filter((cell) => !!view.cells[cell] === filled);
    return cellName(cells[random(cells.length)], view);
  };
  return match.status().over ? undefined : `${any(true)}-${any(false)}`;
}

const BUSY = { level: 'custom', rows: 5, cols: 7, shapes: ['round'], diagonals: true };

rulesConformance(rules, {
  variants: {
    easy: { level: 'easy' },
    normal: {},
    hard: { level: 'hard' },
    'custom, with every flag': { ...BUSY, freeTurn: true, longLines: true },
  },
  tries: 25,
  move,
  suspectMoves: ['A1-A1', 'A1-B1', 'B2-A1', 'Z9-A1', 'A0-A1', 'A1-A99', 'A1', 'A1-B1-C1'],
  // Nothing is hidden in the state: where pieces land is drawn only as they arrive.
  disguise: (state) => state,
  golden: new URL('./golden/games.json', import.meta.url),
});

describe('Lines', () => {
  const practice = (board, options = {}, seed = 'abc') =>
    createMatch(rules, { options: { board, ...options }, seed });
  const after = (picture, text, options = {}) => {
    const match = practice(boardOf(picture), options);
    expect(match.play(text)).to.deep.equal({ ok: true });
    return match.view();
  };
  const count = ({ cells }, piece?) => cells.filter((it) => it && (!piece || it === piece)).length;
  const types = ({ steps }) => steps.map(({ type }) => type);
  const pathOf = (view) => view.steps[0].cells.map((cell) => cellName(cell, view)).join(' ');
  const SPARE = '....... ....... ....... ......B';

  it('starts with three pieces, and three to come, of the chosen kinds', () => {
    const options = { shapes: 'triangle', colors: 'green blue' };
    const view = createMatch(rules, { options }).view();
    expect([count(view), view.next.length]).to.deep.equal([3, 3]);
    expect(['blue triangle', 'green triangle', null]).to.include.members([
      ...view.cells,
      ...view.next,
    ]);
  });

  for (const [level, rows, cols, points] of [
    ['easy', 15, 15, 1],
    ['normal', 9, 9, 3],
    ['hard', 6, 6, 5],
    ['custom', 5, 20, 2],
  ]) {
    it(`plays ${level} on ${rows}×${cols}, where a line earns ${points}`, () => {
      const view = createMatch(rules, { options: { level, rows: 5, cols: 20 } }).view();
      expect(view).to.include({ rows, cols });
      expect(view.cells).to.have.length(rows * cols);
      expect(after(`rrrr..r ${SPARE}`, 'G1-E1', { level }).score).to.equal(points);
    });
  }

  it('takes the shortest way round, and brings the three pieces that it showed', () => {
    const match = practice(boardOf('rb... .b... ..... ..... .....', 'RBg'));
    match.play('a1-c1');
    const view = match.view();
    expect(pathOf(view)).to.equal('A1 A2 A3 B3 C3 C2 C1');
    expect(view.steps[1].pieces).to.deep.equal(['red square', 'blue square', 'green triangle']);
    expect(count(view)).to.equal(6);
  });

  it('never steps diagonally, nor off one edge and on at the other', () => {
    const match = practice(boardOf('...br ....b ..... ..... .....'));
    for (const text of ['E1-D2', 'E1-A2']) expect(match.play(text).code).to.equal('blocked');
  });

  it('gives each wrong move its own message, and changes nothing', () => {
    const match = practice(YARD);
    const before = [match.view(), match.record()];
    const messages = {
      'C4-A6': 'There is no free path from C4 to A6.',
      'A2-A3': 'There is no piece on A2.',
      'A1-B1': 'B1 is taken.',
      'A1-G1': 'G1 is off the board, which runs from A1 to F6.',
      'A7-A2': 'A7 is off the board, which runs from A1 to F6.',
      'A1 A2': 'A move is two cells, as C4-F7, or the word finish.',
    };
    for (const [text, message] of Object.entries(messages))
      expect(match.play(text)).to.include({ ok: false, message });
    expect([match.view(), match.record()]).to.deep.equal(before);
  });

  it('has coordinates, paths and messages right on 5×7 and then on 7×5', () => {
    const wide = practice(boardOf('......r ......b ....... ....... .......'));
    expect(wide.play('G1-A6').message).to.equal('A6 is off the board, which runs from A1 to G5.');
    wide.play('G1-G3');
    expect(pathOf(wide.view())).to.equal('G1 F1 F2 F3 G3');
    const tall = practice(boardOf('..... ..... ..... ..... ..... ..... rb...'));
    expect(tall.play('A7-F1').message).to.equal('F1 is off the board, which runs from A1 to E7.');
    tall.play('A7-C7');
    expect(pathOf(tall.view())).to.equal('A7 A6 B6 C6 C7');
  });

  it('clears five in a column, and then brings three pieces', () => {
    const view = after('b.... b.... b.... b.... ....b', 'E5-A5');
    expect(types(view)).to.deep.equal(['hop', 'clear', 'arrive']);
    expect([count(view), view.lines]).to.deep.equal([3, 1]);
  });

  it('clears nothing for four, for another shape or colour, or around the edge', () => {
    for (const row of ['rrr...r', 'rrr.R.r', 'rrr.b.r'])
      expect(after(`${row} ..r.... ${SPARE}`, 'C2-D1').lines, row).to.equal(0);
    expect(after(`....rrr r...r.. ${SPARE}`, 'E2-B2').lines).to.equal(0);
  });

  it('takes nine pieces, and scores twice, when one move completes two crossing fives', () => {
    const view = after('.....B ....r. ....r. ....r. ....r. rrrr.r', 'F6-E6');
    expect(view.steps[1].cells).to.have.length(9);
    expect([count(view, 'red round'), view.lines, view.score]).to.deep.equal([0, 2, 6]);
  });

  it('pays the same for seven as for five, unless long lines count', () => {
    const picture = `rrr.rrr ...r... ${SPARE}`;
    expect(after(picture, 'D2-D1').score).to.equal(3);
    expect(after(picture, 'D2-D1', { longLines: true }).score).to.equal(9);
  });

  it('counts either diagonal only when asked to', () => {
    for (const [picture, text] of [
      ['r...B .r... ..r.. ...r. r....', 'A5-E5'],
      ['B...r ...r. ..r.. .r... ....r', 'E5-A5'],
    ]) {
      expect(after(picture, text).lines).to.equal(0);
      expect(after(picture, text, { diagonals: true }).lines).to.equal(1);
    }
  });

  it('brings no pieces after a scoring move with a free turn, and keeps the next three', () => {
    const view = after(`rrrr..r ${SPARE}`, 'G1-E1', { freeTurn: true });
    expect([count(view), view.next]).to.deep.equal([1, Array(3).fill('green triangle')]);
    expect(count(after(`rrrr..r ${SPARE}`, 'G1-G2', { freeTurn: true }))).to.equal(9);
  });

  it('brings new pieces when a free turn clears the last five', () => {
    const view = after('rrrr. ....r ..... ..... .....', 'E2-E1', { freeTurn: true });
    expect([count(view), view.score]).to.deep.equal([3, 3]);
  });

  const CROWDED = 'rrrr. bBbBR BbBb. bBbBb BbBbB';

  it('scores a line that an arrival completes, and so goes on from a full board', () => {
    const match = practice(boardOf(CROWDED, 'rrr'));
    match.play('E2-E3');
    expect(types(match.view())).to.deep.equal(['hop', 'arrive', 'clear']);
    expect(match.status()).to.deep.equal({ turn: 0, scores: [3], over: false });
  });

  it('is over when the board is full after all clearing', () => {
    const match = practice(boardOf(CROWDED));
    match.play('E2-E3');
    expect(match.status()).to.deep.equal({ turn: null, scores: [0], over: true });
  });

  it('lets the player finish early, with a ranked score', () => {
    const match = createMatch(rules);
    expect(match.result().rankable).to.equal(false);
    match.play('finish');
    expect([match.status().over, match.result().rankable]).to.deep.equal([true, true]);
  });

  it('keeps best scores apart by board, number of kinds and flags', () => {
    const key = (options) => createMatch(rules, { options }).result().board;
    const mixes = [{}, { level: 'hard' }, { level: 'custom' }, { level: 'custom', rows: 8 }];
    mixes.push({ colors: 'red' }, { freeTurn: true }, { longLines: true }, { diagonals: true });
    expect(new Set(mixes.map(key)).size).to.equal(mixes.length);
    expect(key({ colors: 'green blue', rows: 7 })).to.equal(key({}));
  });

  it('lists exactly the moves that it takes', () => {
    const names = YARD.cells.map((_, cell) => cellName(cell, YARD));
    const tried = [...names.flatMap((from) => names.map((to) => `${from}-${to}`)), 'finish'];
    const taken = tried.filter((text) => practice(YARD).play(text).ok);
    expect(practice(YARD).legalMoves().sort()).to.deep.equal(taken.sort());
  });

  it('tells every move in steps that lead to the new board, which is never empty', () => {
    const check = (seed, colors) => {
      const match = createMatch(rules, { options: { ...BUSY, colors }, seed });
      for (let turn = 0; turn < 40 && !match.status().over; turn++) {
        const before = match.view();
        const view = playRandomly(match, `${seed} ${turn}`, 1, { move }).view();
        if (view.moves === before.moves) continue;
        const [from, ...way] = view.steps[0].cells;
        expect([...reachFrom(before, from).keys()]).to.include.members(way);
        expect(view.steps.reduce(cellsAfter, before.cells)).to.deep.equal(view.cells);
        expect(count(view)).to.be.above(0);
      }
    };
    const colors = fc.constantFrom('red', 'red blue');
    fc.assert(fc.property(fc.string(), colors, check), { seed: 1, numRuns: 20 });
  });

  describe('from a practice position', () => {
    it('takes a view, its JSON or its cells alone, and is never ranked', () => {
      const view = createMatch(rules).view();
      for (const board of [view, JSON.stringify(view), view.cells]) {
        const match = createMatch(rules, { options: { board } });
        match.play('finish');
        expect(replay(rules, JSON.stringify(match.record())).view().cells).to.deep.equal(
          view.cells,
        );
        expect(match.result().rankable).to.equal(false);
      }
    });

    it('drops a line that is already there without scoring it, and fills an empty board', () => {
      const view = practice(boardOf('rrrrr ..... ..... ..... .....')).view();
      expect([count(view, 'green triangle'), count(view), view.score]).to.deep.equal([3, 3, 0]);
    });
  });

  for (const [options, message] of [
    [{ level: 'expert' }, 'level must be one of easy, normal, hard, custom, not "expert".'],
    [{ rows: 4 }, 'rows must be a whole number from 5 to 20, not "4".'],
    [{ cols: '2.5' }, 'cols must be a whole number from 5 to 20, not "2.5".'],
    [{ shapes: [] }, 'shapes must be one or more of square, triangle, round, not "".'],
    [{ colors: 'red pink' }, 'colors must be one or more of red, blue, green, not "red pink".'],
    [{ board: '{"rows":' }, 'board: it is not complete JSON.'],
    [{ board: 7 }, 'board: cells must be a list of at most 400.'],
    [{ board: Array(1e6).fill(null) }, 'board: cells must be a list of at most 400.'],
    [{ board: { ...YARD, rows: 99 } }, 'board: rows and cols must be whole numbers from 5 to 20.'],
    [{ board: { ...YARD, rows: 5 } }, 'board: 5×6 needs 30 cells, not 36.'],
    [{ board: [null, 'pink'] }, 'board: cells[1] must be null or a piece such as "red round".'],
    [{ board: { ...YARD, next: ['red round'] } }, 'board: next must be three pieces.'],
  ]) {
    it(`refuses a bad option, saying: ${message}`, () => {
      expect(() => createMatch(rules, { options })).to.throw(message);
    });
  }
});
