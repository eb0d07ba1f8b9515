import type { ReactiveController } from 'lit';
import type { Command } from '../../rules/keys.js';
import type { BlocksGame } from '../blocks-game.js';
import type { Well } from '../canvas/well.js';

export const actsWhileHeld = (command: Command): boolean =>
  command === 'left' || command === 'right' || command === 'down';

/** Turns presses and releases, from any device, into moves. Repeating is left to the rules. */
export class Controls implements ReactiveController {
  readonly #game: BlocksGame;
  readonly #well: Well;
  /** What each key, button or finger that is down is holding. */
  readonly #holders = new Map<string, Command>();

  constructor(game: BlocksGame, well: Well) {
    this.#well = well;
    this.#game = game;
    game.addController(this);
  }

  get inPlay(): boolean {
    return this.#game.table.live && !this.#game.status!.over;
  }

  /** Whether the game waits on its Start or Paused panel. */
  get waiting(): boolean {
    return ['start', 'paused'].includes(this.#game.panels.current?.name ?? '');
  }

  /** Pause also starts a game, so that a gamepad alone is enough. */
  press(command: Command, holder: string, instant?: number): void {
    const game = this.#game;
    if (command === 'pause') {
      if (this.inPlay) void game.pause();
      else if (this.waiting) void game.resume();
      else if (game.panels.current?.name === 'result') void game.newGame();
    } else if (!actsWhileHeld(command)) {
      this.play(command, instant);
    } else if (this.inPlay) {
      if (!this.#isHeld(command)) this.play(`+${command}`, instant);
      this.#holders.set(holder, command);
    }
  }

  release(holder: string, instant?: number): void {
    const command = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (command && !this.#isHeld(command)) this.play(`-${command}`, instant);
  }

  /** A move with the time of the event behind it. A player who acts takes over from the computer. */
  play(move: string, instant?: number): void {
    const { table, adviser } = this.#game;
    if (!this.inPlay) return;
    if (adviser.watching) adviser.watch(false);
    this.#well.anticipate(
      move,
      table.inTurn(() => table.play(move, instant)),
    );
  }

  hostUpdated(): void {
    // The runtime lets go of every key when the game goes on.
    if (!this.inPlay) this.#holders.clear();
  }

  #isHeld(command: Command): boolean {
    return [...this.#holders.values()].includes(command);
  }
}
