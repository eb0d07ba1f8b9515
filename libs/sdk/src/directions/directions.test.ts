import { accessibilityFaults, mount, query, realClick } from '#testing';
import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { html } from 'lit';
import { build, CountGame } from '../fixtures/count-game.js';
import { defineGame, Directions, GameElement, Grid, gridStyles } from '../index.js';

class Steered extends CountGame {
  static styles = [GameElement.styles, gridStyles];
  heard = [];
  grid = new Grid(this, (cell) => this.heard.push(cell));
  directions = new Directions(this, (direction) => this.heard.push(direction));
  renderBelow = () => html`<input aria-label="Note" />`;
  renderBoard = () =>
    this.hasAttribute('plain')
      ? this.directions.render('A picture', 'Board')
      : this.directions.render(
          this.grid.render({ rows: 2, cols: 2 }, 'Board', () => ({ name: 'empty' })),
        );
}
defineGame({ ...build, tag: 'steered-game' }, Steered);

async function withShift(press) {
  for (const keys of [{ down: 'Shift' }, { press }, { up: 'Shift' }]) await sendKeys(keys);
}

describe('directions', () => {
  it('take the arrows from a grid, which keeps them with Shift, but not from a field or a pause', async () => {
    const game = await mount('<steered-game></steered-game>');
    await realClick(query(game, '.cell'));
    for (const press of ['ArrowRight', 'ArrowDown']) await sendKeys({ press });
    expect(game.grid.cursor).to.equal(0);
    await withShift('ArrowRight');
    await sendKeys({ press: 'Enter' });
    query(game, 'input').focus();
    await sendKeys({ press: 'ArrowLeft' });
    query(game, '.tool').focus();
    await sendKeys({ press: 'ArrowUp' });
    await game.pause();
    await sendKeys({ press: 'ArrowLeft' });
    expect(game.heard).to.deep.equal([0, 'right', 'down', 1, 'up']);
    expect(query(game, '.directions').style.touchAction).to.equal('auto');
  });

  it('take a swipe once, and it presses no cell', async () => {
    const game = await mount('<steered-game></steered-game>');
    query(game, '.cell').scrollIntoView();
    const { x, y } = query(game, '.cell').getBoundingClientRect();
    const moveTo = (across, down) =>
      sendMouse({ type: 'move', position: [x + 100 + across, y + 100 + down].map(Math.round) });
    for (const [across, down] of [
      [-30, 10],
      [10, 30],
      [3, 3],
    ]) {
      await moveTo(0, 0);
      await sendMouse({ type: 'down' });
      for (const times of [1, 2]) await moveTo(across * times, down * times);
      await sendMouse({ type: 'up' });
    }
    expect(game.heard).to.deep.equal(['left', 'down', 0]);
  });

  it('make a board with no grid a named tab stop', async () => {
    const game = await mount('<steered-game plain></steered-game>');
    query(game, 'input').focus();
    await withShift('Tab');
    await sendKeys({ press: 'ArrowUp' });
    expect([game.shadowRoot.activeElement.ariaLabel, game.heard]).to.deep.equal(['Board', ['up']]);
    expect(await accessibilityFaults(game)).to.deep.equal([]);
  });
});
