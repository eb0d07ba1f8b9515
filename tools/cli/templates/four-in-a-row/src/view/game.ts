import { cellName, phrase } from 'parlour/core';
import { GameElement, Grid, gridStyles, scorePill, type Change, type Panel } from 'parlour/sdk';
import { SIZE, type Options, type State } from '../rules/index.js';
import { styles } from './game.styles.js';

// `parlour translate es` lists each text that is given to `phrase` or `t`, for translating.
const NAMES = [phrase('Red'), phrase('Yellow')];

export class FourInARow extends GameElement<Options, State> {
  static override styles = [GameElement.styles, gridStyles, styles];
  static override words = { instructions: 'Drop a disc in a column. Four in a line wins.' };
  readonly #grid = new Grid(this, (cell) => this.attempt(cellName(cell, SIZE)[0]));

  override renderScores({ moves, winner }: State): unknown {
    const { t } = this.language;
    const seat = winner ?? moves % 2;
    const player = `${t(NAMES[seat])} · ${this.seatName(seat)}`;
    return scorePill(t(winner === null ? 'To play' : 'Winner'), player);
  }

  override renderBoard({ cells }: State): unknown {
    return this.#grid.render(SIZE, this.text('board'), (cell) => ({
      name: this.language.t(NAMES[cells[cell]!] ?? phrase('empty')),
      classes: `seat-${cells[cell]}`,
    }));
  }

  override dressPanel(panel: Panel): Panel {
    const colour = NAMES[this.view!.winner!];
    const title = this.language.t(colour ? '{colour} wins!' : 'It’s a draw', { colour });
    return panel.name === 'result' ? { ...panel, title } : panel;
  }

  override changed({ move, before }: Change<State>): void {
    if (!move) return;
    this.sound.play([[330, 0, 120]]);
    const colour = NAMES[before!.status.turn!];
    this.say(this.language.t('{colour} played {move}.', { colour, move }));
  }
}
