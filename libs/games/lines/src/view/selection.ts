import { cellName, TaskQueue, type PlayAnswer } from 'parlour/core';
import type { ViewState } from 'parlour/sdk';
import { writeMove, type Move } from '../rules/notation.js';
import { neighbours, reachFrom, type Reach } from '../rules/paths.js';
import type { LinesView } from '../rules/rules.js';

export interface Selected {
  /** The selected piece's cell. */
  held?: number;
  reach: Reach;
  /** The cell under the pointer or the focus. */
  pointed: number;
  /** After a move with no free path: its target, and the pieces that are in the way. */
  barred?: { target: number; wall: number[] };
  /** A hint selected the piece, so a press on it is the player picking it up. */
  offered?: boolean;
}

export const NOTHING_SELECTED: Selected = { reach: new Map(), pointed: -1 };

export interface SelectionActions {
  /** Called before each press is dealt with. Gives the board, or nothing if the game is not in play. */
  touch(): LinesView | undefined;
  attempt(move: string): Promise<PlayAnswer>;
  /** A cell was pressed to pick its piece up; with no cell, the piece was put down. */
  picked(cell?: { name: string; piece: LinesView['cells'][number]; free: boolean }): void;
}

/** Turns presses and drags into a selected piece, and then into a move. */
export class Selection {
  readonly #state: ViewState<Selected>;
  readonly #actions: SelectionActions;
  /** Each press waits for the move before it, so that a quick one meets the board that it was meant for. */
  readonly #presses = new TaskQueue();
  /** Kept apart until a piece is selected, so that a moving pointer alone draws nothing. */
  #pointed = -1;

  constructor(state: ViewState<Selected>, actions: SelectionActions) {
    this.#state = state;
    this.#actions = actions;
  }

  point(pointed: number): void {
    const selected = this.#state.value;
    this.#pointed = pointed;
    if (selected.held !== undefined && pointed !== selected.pointed)
      this.#state.value = { ...selected, pointed };
  }

  clear(): void {
    this.#state.value = NOTHING_SELECTED;
  }

  /** Shows a move, ready to be made with one press. */
  offer(view: LinesView, { from, to }: Move): void {
    this.#state.value = { held: from, reach: reachFrom(view, from), pointed: to, offered: true };
  }

  /** A click, a tap or Enter: picks a piece up, puts it down again, or sends it off. */
  press(cell: number): void {
    this.#inOrder((view, { held, offered }) => {
      if (cell === held && !offered) return this.letGo();
      return view.cells[cell] || held === undefined
        ? this.#pickUp(view, cell)
        : this.#send(view, cell);
    });
  }

  /** The start of a drag. */
  grab(cell: number): void {
    this.#inOrder((view, { held }) => cell === held || this.#pickUp(view, cell));
  }

  /** The end of a drag. */
  drop(cell: number): void {
    this.#inOrder(
      (view, { held }) => held === undefined || cell === held || this.#send(view, cell),
    );
  }

  letGo(): void {
    this.clear();
    this.#actions.picked();
  }

  #inOrder(act: (view: LinesView, selected: Selected) => unknown): void {
    void this.#presses.add(() => {
      const view = this.#actions.touch();
      return view && act(view, this.#state.value);
    });
  }

  #pickUp(view: LinesView, cell: number): void {
    const piece = view.cells[cell];
    this.#state.value = piece
      ? { held: cell, reach: reachFrom(view, cell), pointed: this.#pointed }
      : NOTHING_SELECTED;
    this.#actions.picked({
      name: cellName(cell, view),
      piece,
      free: this.#state.value.reach.size > 0,
    });
  }

  async #send(view: LinesView, to: number): Promise<void> {
    const { barred, ...selected } = this.#state.value;
    const from = selected.held!;
    if (barred) this.#state.value = selected;
    const answer = await this.#actions.attempt(writeMove({ from, to }, view));
    if (answer.ok || answer.code !== 'blocked') return;
    // The wall is drawn around the smaller side, where the eye can take it in.
    const near = [from, ...selected.reach.keys()];
    const far = [to, ...reachFrom(view, to).keys()];
    const around = (near.length < far.length ? near : far).flatMap((cell) =>
      neighbours(cell, view),
    );
    const wall = around.filter((cell) => view.cells[cell] && cell !== from);
    this.#state.value = { ...this.#state.value, barred: { target: to, wall } };
  }
}
