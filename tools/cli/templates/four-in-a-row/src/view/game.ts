import { cellName } from 'parlour/core';
import { GameElement, Grid, gridStyles, scorePill, type Change, type Panel } from 'parlour/sdk';
import { SIZE, type Options, type State } from '../rules/index.js';
import { styles } from './game.styles.js';

const NAMES = ['Red', 'Yellow'];

export class FourInARow extends GameElement<Options, State> {
  static override styles = [GameElement.styles, gridStyles, styles];
  static override words = { instructions: 'Drop a disc in a column. Four in a line wins.' };
  readonly #grid = new Grid(this, (cell) => this.attempt(cellName(cell, SIZE)[0]));

  override renderScores({ moves, winner }: State): unknown {
    const seat = winner ?? moves % 2;
    return scorePill(
      winner === null ? 'To play' : 'Winner',
      `${NAMES[seat]} · ${this.seatName(seat)}`,
    );
  }

  override renderBoard({ cells }: State): unknown {
    return this.#grid.render(SIZE, 'Board', (cell) => ({
      name: NAMES[cells[cell]!] ?? 'empty',
      classes: `seat-${cells[cell]}`,
    }));
  }

  override dressPanel(panel: Panel): Panel {
    const { winner } = this.view!;
    const title = winner === null ? 'It’s a draw' : `${NAMES[winner]} wins!`;
    return panel.name === 'result' ? { ...panel, title } : panel;
  }

  override changed({ move, before }: Change<State>): void {
    if (!move) return;
    this.sound.play([[330, 0, 120]]);
    this.say(`${NAMES[before!.status.turn!]} played ${move}.`);
  }
}
