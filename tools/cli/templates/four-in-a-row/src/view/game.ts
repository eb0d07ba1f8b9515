import { cellName } from 'parlour/core';
import { GameElement, Grid, gridStyles, scorePill, type Change, type Panel } from 'parlour/sdk';
import { SIZE, type Options, type State } from '../rules/index.js';
import { styles } from './game.styles.js';

/** `parlour translate es` makes a file in which to translate these. */
const words = {
  instructions: 'Drop a disc in a column. Four in a line wins.',
  'to-play': 'To play',
  winner: 'Winner',
  empty: 'empty',
  colour: '{seat, select, 0 {Red} other {Yellow}}',
  wins: '{seat, select, 0 {Red wins!} other {Yellow wins!}}',
  played: '{seat, select, 0 {Red played {move}.} other {Yellow played {move}.}}',
};

export class FourInARow extends GameElement<Options, State, typeof words> {
  static override styles = [GameElement.styles, gridStyles, styles];
  static override words = words;
  readonly #grid = new Grid(this, (cell) => this.attempt(cellName(cell, SIZE)[0]));

  override renderScores({ moves, winner }: State): unknown {
    const seat = winner ?? moves % 2;
    return scorePill(
      this.text(winner === null ? 'to-play' : 'winner'),
      `${this.text('colour', { seat })} · ${this.seatName(seat)}`,
    );
  }

  override renderBoard({ cells }: State): unknown {
    return this.#grid.render(SIZE, this.text('board'), (cell) => ({
      name: cells[cell] === null ? this.text('empty') : this.text('colour', { seat: cells[cell] }),
      classes: `seat-${cells[cell]}`,
    }));
  }

  override dressPanel(panel: Panel): Panel {
    const { winner } = this.view!;
    const title =
      winner === null ? this.text('frame-seats-draw') : this.text('wins', { seat: winner });
    return panel.name === 'result' ? { ...panel, title } : panel;
  }

  override changed({ move, before }: Change<State>): void {
    if (!move) return;
    this.sound.play([[330, 0, 120]]);
    this.say(this.text('played', { seat: before!.status.turn!, move }));
  }
}
