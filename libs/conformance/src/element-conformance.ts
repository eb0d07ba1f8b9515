import {
  accessibilityFaults,
  eventsOf,
  mount,
  query,
  queryAll,
  tool,
  until,
  watchWorkers,
} from '#testing';
import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { replay, type GameRecord, type Rules } from 'parlour/core';
import { onlineConformance } from './online-conformance.js';

export interface ElementCases {
  tag: string;
  rules: Rules;
  /** A whole game of at least four moves, whose last move ends it. */
  finished(): GameRecord;
  /** For a real-time game: one whose last move can wait some seconds, since a room's clock never stops. */
  raced?(): GameRecord;
  /** A rule attribute with a good value that is not its default, and a bad one. */
  attribute: { name: string; good: string; bad: string };
}

/** What every game's element must hold to. */
export function elementConformance({
  tag,
  rules,
  finished,
  raced = finished,
  attribute,
}: ElementCases): void {
  onlineConformance(tag, rules, raced);

  describe(`<${tag}> conforms`, () => {
    const workers = watchWorkers();
    let whole: GameRecord;
    before(() => (whole = finished()));

    const upTo = (count: number) => ({
      ...whole,
      moves: whole.moves.slice(0, count),
      time: whole.moves[count][0],
    });
    const lastMove = () => whole.moves.at(-1)![1];
    const movesOf = async (game) => (await game.record()).moves.map(([, move]) => move);
    const bare = (attributes = '') => mount(`<${tag} ${attributes}></${tag}>`);
    async function oneMoveFromTheEnd(attributes = '') {
      const game = await bare(attributes);
      await game.load(upTo(whole.moves.length - 1));
      await game.resume();
      return game;
    }

    it('starts as a bare tag, with its rules in one worker, and leaves the focus alone', async () => {
      const starts = eventsOf(document, 'game-start');
      const game = await bare();
      expect(starts).to.have.length(1);
      expect(game.status).to.include({ over: false, turn: 0 });
      expect(workers.alive.size).to.equal(1);
      expect(document.activeElement).to.equal(document.body);
    });

    it('reports the last move and the end, with a record that gives the score', async () => {
      const game = await oneMoveFromTheEnd();
      const [moves, ends] = [eventsOf(document, 'game-move'), eventsOf(document, 'game-end')];
      expect(await game.play(lastMove())).to.deep.equal({ ok: true });
      expect(moves.map(({ move }) => move)).to.deep.equal([lastMove()]);
      expect(ends).to.have.length(1);
      expect(ends[0]).to.have.keys('score', 'scores', 'winner', 'result', 'record');
      expect(ends[0].result).to.deep.equal(replay(rules, ends[0].record).result());
      expect([game.phase, game.moves]).to.deep.equal(['over', await movesOf(game)]);
      expect(replay(rules, ends[0].record).result().score).to.equal(ends[0].score);
      expect(await game.play(lastMove())).to.include({ ok: false, code: 'game-over' });
      expect(query(game, '.panel.result')).to.exist;
    });

    it('names a bad attribute, and starts once it is corrected', async () => {
      const errors = eventsOf(document, 'game-error');
      const game = await bare(`${attribute.name}="${attribute.bad}"`);
      expect(errors).to.have.length(1);
      expect(errors[0].code).to.equal('bad-option');
      expect(query(game, '[role=alert]').textContent)
        .to.equal(errors[0].message)
        .and.include(attribute.name);
      expect(await game.play(lastMove())).to.include({ ok: false });
      game.setAttribute(attribute.name, attribute.good);
      await game.ready;
      expect(game.status.over).to.equal(false);
      expect(query(game, '[role=alert]')).to.equal(null);
    });

    it('starts a new game for a rule option, and not for a cosmetic one', async () => {
      const game = await bare();
      await game.load(upTo(2));
      game.theme = 'dark';
      game.muted = true;
      expect(await movesOf(game)).to.have.length(2);
      game.setAttribute(attribute.name, attribute.good);
      expect(await movesOf(game)).to.have.length(0);
    });

    it('deals one game for a seed, and one for the day', async () => {
      for (const attributes of ['seed="abc"', 'daily']) {
        const [one, other] = [await bare(attributes), await bare(attributes)];
        expect((await one.record()).seed).to.equal((await other.record()).seed);
        expect(one.view).to.deep.equal(other.view);
        expect((await one.record()).marks).to.deep.equal(attributes === 'daily' ? [] : ['seed']);
      }
    });

    it('refuses a broken, oversized or illegal record with its cause, and keeps the game in play', async () => {
      const game = await bare();
      await game.load(upTo(2));
      await game.pause();
      const before = [await game.record(), game.view];
      const errors = eventsOf(game, 'game-error');
      const bad = [
        [JSON.stringify(whole).slice(0, -9), 'not complete JSON'],
        [null, 'not a game record'],
        [{ ...whole, game: 'chess' }, 'chess'],
        [{ ...whole, format: 2 }, 'newer'],
        [{ ...whole, moves: Array(200_001).fill([0, 'x']) }, '200,000'],
        [' '.repeat(5_000_001), '5 MB'],
        [
          { ...whole, moves: [whole.moves[0], [whole.moves[0][0], 'nonsense']] },
          'move 2, "nonsense"',
        ],
      ];
      for (const [record, cause] of bad) {
        const error = await game.load(record).catch((reason) => reason);
        expect(error.message).to.include(cause);
        expect(errors.at(-1)).to.deep.equal({ code: 'bad-record', message: error.message });
      }
      expect([await game.record(), game.view]).to.deep.equal(before);
    });

    it('shows any earlier moment, and comes back to the live game', async () => {
      const game = await bare();
      await game.load(whole);
      for (const count of [3, 0, 1, 2]) {
        await game.seek(count);
        expect(game.view).to.deep.equal(replay(rules, whole, count).view());
      }
      await game.seek(whole.moves.length);
      expect(game.status.over).to.equal(true);
      expect(await game.record()).to.deep.equal(whole);
    });

    it('undoes a move, and marks the record', async () => {
      const game = await oneMoveFromTheEnd();
      await game.play(lastMove());
      expect(await game.undo()).to.equal(true);
      expect(game.status.over).to.equal(false);
      expect((await game.record()).marks).to.include('undo');
    });

    it('stops game time and takes no move while it is paused', async () => {
      const game = await oneMoveFromTheEnd();
      await game.pause();
      const time = game.gameTime;
      await aTimeout(60);
      expect(await game.play(lastMove())).to.include({ ok: false, code: 'not-in-play' });
      expect(game.gameTime).to.equal(time);
      await game.resume();
      expect(await game.play(lastMove())).to.deep.equal({ ok: true });
    });

    it('goes on from its record when its worker is ended mid-call', async () => {
      const game = await bare();
      await game.load(whole);
      const undone = game.undo();
      workers.started[0].terminate();
      expect(await undone).to.equal(true);
      expect(await movesOf(game)).to.deep.equal(whole.moves.slice(0, -1).map(([, move]) => move));
      expect(workers.started).to.have.length.above(1);
    });

    it('leaves no worker once removed, and goes on when it is put back', async () => {
      const game = await oneMoveFromTheEnd();
      const box = game.parentElement;
      game.remove();
      await until(() => workers.alive.size === 0);
      box.append(game);
      await game.resume();
      expect(await game.play(lastMove())).to.deep.equal({ ok: true });
    });

    it('shows only the controls that are asked for, in the words that are given', async () => {
      const game = await bare(`controls="help sound" strings='{"help":"<b>Hilfe</b>"}'`);
      expect(queryAll(game, '.tools button').map((button) => button.ariaLabel)).to.deep.equal([
        '<b>Hilfe</b>',
        'Sound',
      ]);
      tool(game, '<b>Hilfe</b>').click();
      await game.ready;
      expect(query(game, 'h2').textContent).to.equal('<b>Hilfe</b>');
      game.controls = 'none';
      await game.ready;
      expect(queryAll(game, '.tools button')).to.have.length(0);
    });

    it('fits its container from 900 px to 280 and back, and a given height too', async () => {
      const game = await bare();
      const layoutAt = async (width: number, height = '') => {
        game.parentElement.style.width = `${width}px`;
        game.style.height = height;
        // The frame sees its new size, and chooses its layout a frame later.
        for (let count = 0; count < 3; count++) await nextFrame();
        const [frame, stage, board] = ['.frame', '.stage', '[part~=board]'].map((part) =>
          query(game, part),
        );
        expect([game.offsetWidth, frame.scrollWidth, frame.scrollHeight]).to.deep.equal([
          width,
          width,
          game.offsetHeight,
        ]);
        expect(board.offsetWidth).to.be.within(100, stage.offsetWidth);
        expect(board.offsetHeight).to.be.within(100, stage.offsetHeight);
        return [game.offsetHeight, board.offsetWidth, board.offsetHeight];
      };
      const wide = await layoutAt(900);
      await layoutAt(280);
      expect((await layoutAt(700, '480px'))[0]).to.equal(480);
      expect(await layoutAt(900)).to.deep.equal(wide);
    });

    for (const theme of ['light', 'dark']) {
      it(`gives axe nothing to find at its start, middle and end, in the ${theme} theme`, async () => {
        const game = await bare(`theme="${theme}"`);
        const steps = [
          () => game.ready,
          () => game.load(upTo(3)).then(() => game.resume()),
          () => tool(game, 'Options').click(),
          () => tool(game, 'How to play').click(),
          () => game.load(whole),
          () => game.seek(2),
        ];
        for (const step of steps) {
          await step();
          await game.ready;
          expect(await accessibilityFaults(game), String(step)).to.deep.equal([]);
        }
      });
    }
  });
}
