import { cellName } from 'parlour/core';
import { THUD } from 'parlour/sdk';
import { writeMove, type Move } from '../rules/notation.js';
import { neighbours, pathTo, reachFrom, type Reach } from '../rules/paths.js';
import type { LinesGame } from './lines-game.js';
import { PICK } from './sounds.js';

/** The player's hand: the piece that it holds, and where it points. */
export class Hand {
  /** The selected piece's cell. */
  held?: number;
  reach: Reach = new Map();
  /** After a move with no free path: its target, and the pieces that are in the way. */
  barred?: { target: number; wall: number[] };
  readonly #game: LinesGame;
  #pointed = -1;
  /** A hint put the piece in the hand, so a press on it is the player picking it up. */
  #offered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(game: LinesGame) {
    this.#game = game;
  }

  /** The way that the held piece would take to the cell that is pointed at. */
  get path(): number[] {
    return pathTo(this.reach, this.#pointed);
  }

  point(cell: number): void {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    if (this.held !== undefined) this.#game.requestUpdate();
  }

  /** With no cell, lets go. */
  hold(cell?: number): void {
    this.held = cell;
    this.reach = cell === undefined ? new Map() : reachFrom(this.#game.view!, cell);
    this.barred = undefined;
    this.#offered = false;
    this.#game.requestUpdate();
  }

  /** Shows a move, ready to be made with one press. */
  offer({ from, to }: Move): void {
    this.hold(from);
    this.point(to);
    this.#offered = true;
  }

  /** A click, a tap or Enter: picks a piece up, puts it down again, or sends it off. */
  press(cell: number): void {
    this.#inOrder(() => {
      if (cell === this.held && !this.#offered) return this.letGo();
      return this.#game.view!.cells[cell] || this.held === undefined
        ? this.#pickUp(cell)
        : this.#send(cell);
    });
  }

  /** The start of a drag. */
  grab(cell: number): void {
    this.#inOrder(() => cell === this.held || this.#pickUp(cell));
  }

  /** The end of a drag. */
  drop(cell: number): void {
    this.#inOrder(() => this.held === undefined || cell === this.held || this.#send(cell));
  }

  letGo(): void {
    this.hold();
    this.#game.say('');
  }

  /** Each press waits for the move before it, so that a quick one meets the board that it was meant for. */
  #inOrder(act: () => unknown): void {
    this.#queue = this.#queue.then(() => {
      const game = this.#game;
      if (!game.table.live || game.status!.over) return;
      game.takeOver();
      return act();
    });
  }

  #pickUp(cell: number): void {
    const game = this.#game;
    const piece = game.view!.cells[cell];
    const name = cellName(cell, game.view!);
    this.hold(piece ? cell : undefined);
    const free = this.reach.size > 0;
    const word = !piece ? 'no-piece' : free ? 'picked' : 'hemmed-in';
    game.say(game.text(word, { cell: name, piece: piece ? game.nameOf(piece) : '' }), !free);
    game.sound.play(free ? PICK : THUD);
  }

  async #send(to: number): Promise<void> {
    const view = this.#game.view!;
    const from = this.held!;
    this.barred = undefined;
    const answer = await this.#game.attempt(writeMove({ from, to }, view));
    if (answer.ok || answer.code !== 'blocked') return;
    // The fence is drawn around the smaller side, where the eye can take it in.
    const [near, far] = [
      [from, ...this.reach.keys()],
      [to, ...reachFrom(view, to).keys()],
    ];
    const pen = near.length < far.length ? near : far;
    const wall = pen.flatMap((cell) => neighbours(cell, view));
    this.barred = { target: to, wall: wall.filter((cell) => view.cells[cell] && cell !== from) };
    this.#game.requestUpdate();
  }
}
