import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Command } from '../../rules/keys.js';

export const actsWhileHeld = (command?: Command): boolean =>
  command === 'left' || command === 'right' || command === 'down';

/** `waiting` is on the Start or Paused panel. `busy` is anything else, such as Options or a replay. */
export type InputMode = 'playing' | 'waiting' | 'over' | 'busy';

export interface ControlActions {
  mode(): InputMode;
  /** Whether keys that are held are meant for this game. */
  focused(): boolean;
  play(move: string, instant?: number): void;
  pause(): unknown;
  resume(): unknown;
  newGame(): unknown;
}

/** Turns presses and releases, from any device, into moves. Repeating is left to the rules. */
export class Controls implements ReactiveController {
  readonly #actions: ControlActions;
  /** What each key, button or finger that is down is holding. */
  readonly #holders = new Map<string, Command>();
  #wasInPlay = false;

  constructor(host: ReactiveControllerHost, actions: ControlActions) {
    this.#actions = actions;
    host.addController(this);
  }

  get mode(): InputMode {
    return this.#actions.mode();
  }

  get inPlay(): boolean {
    return this.mode === 'playing';
  }

  /** Pause also starts a game, so that a gamepad alone is enough. */
  press(command: Command, holder: string, instant?: number): void {
    if (command === 'pause') {
      if (this.inPlay) this.#actions.pause();
      else if (this.mode === 'waiting') this.#actions.resume();
      else if (this.mode === 'over') this.#actions.newGame();
    } else if (!actsWhileHeld(command)) {
      this.play(command, instant);
    } else {
      if (!this.#isHeld(command)) this.play(`+${command}`, instant);
      this.#holders.set(holder, command);
    }
  }

  release(holder: string, instant?: number): void {
    const command = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (command && !this.#isHeld(command)) this.play(`-${command}`, instant);
  }

  /** Lets go of what each holder whose name starts so is holding. */
  releaseAll(kind: string): void {
    for (const holder of this.#holders.keys()) if (holder.startsWith(kind)) this.release(holder);
  }

  /** A move with the time of the event behind it. */
  play(move: string, instant?: number): void {
    if (this.inPlay) this.#actions.play(move, instant);
  }

  hostUpdated(): void {
    const { inPlay } = this;
    // A touch button is disabled now, and will not tell when it is let go.
    if (!inPlay) this.releaseAll('button');
    // The runtime lets go of every key when the game goes on, so those still down are pressed anew.
    else if (!this.#wasInPlay && this.#actions.focused())
      for (const command of new Set(this.#holders.values())) this.play(`+${command}`);
    this.#wasInPlay = inPlay;
  }

  #isHeld(command: Command): boolean {
    return [...this.#holders.values()].includes(command);
  }
}
