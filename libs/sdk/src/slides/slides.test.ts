import { mount, query } from '#testing';
import { expect } from '@open-wc/testing';
import { html } from 'lit';
import { build, CountGame } from '../fixtures/count-game.js';
import { defineGame, GameElement, Grid, gridStyles, Slides } from '../index.js';

defineGame(
  { ...build, tag: 'sliding-game' },
  class extends CountGame {
    static styles = [GameElement.styles, gridStyles];
    grid = new Grid(this, () => {});
    slides = new Slides(this, 1e7);
    renderBoard = ({ count }) =>
      this.grid.render({ rows: 1, cols: 4 }, 'Board', (cell) => ({
        name: '',
        content: cell === count ? html`<div data-piece="one">o</div>` : '',
      }));
  },
);

/** The column in which the piece is seen, and how far its slide has come. */
function seen(game) {
  const piece = query(game, '[data-piece]');
  const { x, width } = query(game, '.cell').getBoundingClientRect();
  const column = Math.round(((piece.getBoundingClientRect().x - x) / width) * 100) / 100 + 0;
  return { column, slide: piece.getAnimations()[0] };
}

describe('sliding pieces', () => {
  it('start where they were seen, and are not disturbed by drawing again', async () => {
    const game = await mount('<sliding-game></sliding-game>');
    await game.play('up');
    expect(seen(game).column).to.equal(0);
    seen(game).slide.currentTime = 5e6;
    const { column } = seen(game);
    expect(column).to.be.within(0.5, 0.9);

    game.say('Drawn again');
    await game.updateComplete;
    expect(seen(game).slide.currentTime).to.be.at.least(5e6);
    await game.play('up');
    expect(seen(game).column).to.be.closeTo(column, 0.02);
    seen(game).slide.finish();
    expect(seen(game).column).to.equal(2);

    await game.newGame();
    expect(seen(game)).to.deep.equal({ column: 0, slide: undefined });
  });

  it('are simply there under reduced motion', async () => {
    const game = await mount('<sliding-game motion="reduced"></sliding-game>');
    await game.play('up');
    expect(seen(game)).to.deep.equal({ column: 1, slide: undefined });
  });
});
