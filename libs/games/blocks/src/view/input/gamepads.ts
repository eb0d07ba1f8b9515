import type { ReactiveController } from 'lit';
import type { Command } from '../../rules/keys.js';
import type { Controls } from './controls.js';

/** By their numbers in the standard mapping. */
const BUTTONS: Record<number, Command> = {
  0: 'cw',
  1: 'ccw',
  2: 'ccw',
  3: 'hold',
  4: 'hold',
  5: 'hold',
  9: 'pause',
  12: 'drop',
  13: 'down',
  14: 'left',
  15: 'right',
};
const STICK_TRAVEL = 0.6;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page's policy may forbid them, and plain http has none.
    return [];
  }
}

function commandsOf({ buttons, axes: [x, y] }: Gamepad): Command[] {
  const commands = buttons.flatMap(({ pressed }, number) => (pressed && BUTTONS[number]) || []);
  if (Math.abs(x) > STICK_TRAVEL) commands.push(x < 0 ? 'left' : 'right');
  if (y > STICK_TRAVEL) commands.push('down');
  return commands;
}

/** A gamepad has no events, so it is read each frame, while there is one and the game has the focus. */
export class Gamepads implements ReactiveController {
  readonly #element: HTMLElement;
  readonly #controls: Controls;
  #down = new Set<Command>();
  #frame = 0;

  constructor(element: HTMLElement, controls: Controls) {
    this.#element = element;
    this.#controls = controls;
    element.addEventListener('focusin', this.#readSoon);
  }

  hostConnected(): void {
    window.addEventListener('gamepadconnected', this.#readSoon);
  }

  hostDisconnected(): void {
    window.removeEventListener('gamepadconnected', this.#readSoon);
  }

  readonly #readSoon = (): void => {
    if (!this.#frame) this.#frame = requestAnimationFrame(() => this.#read());
  };

  #read(): void {
    const pads = this.#element.shadowRoot!.activeElement ? connectedPads() : [];
    const down = new Set(pads.flatMap(commandsOf));
    for (const command of this.#down) {
      if (!down.has(command)) this.#controls.release(`pad ${command}`);
    }
    for (const command of down) {
      if (!this.#down.has(command)) this.#controls.press(command, `pad ${command}`);
    }
    this.#down = down;
    this.#frame = 0;
    if (pads.length) this.#readSoon();
  }
}
