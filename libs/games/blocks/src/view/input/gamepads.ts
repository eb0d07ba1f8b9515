import type { ReactiveController } from 'lit';
import { isPadCode, type Command } from '../../rules/keys.js';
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

/** Browsers give an unknown pad's cross as this axis: eight directions from -1 to 1, and more at rest. */
const HAT_AXIS = 9;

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

/** Without the standard mapping, a number says nothing of where a button is. The player binds these. */
function codesOf({ buttons, axes }: Gamepad): string[] {
  return [
    ...buttons.flatMap(({ pressed }, number) => (pressed ? `Pad${number}` : [])),
    ...axes.flatMap((value, axis) => {
      if (axis === HAT_AXIS)
        return value && value < 1.1 ? `PadHat${Math.round((value + 1) * 3.5)}` : [];
      return Math.abs(value) > STICK_TRAVEL ? `PadAxis${axis}${value < 0 ? 'L' : 'H'}` : [];
    }),
  ];
}

/** A gamepad has no events, so it is read each frame, while there is one and the game has the focus. */
export class Gamepads implements ReactiveController {
  readonly #element: HTMLElement;
  readonly #controls: Controls;
  readonly #commandFor: (code: string) => Command | undefined;
  #down = new Set<string>();
  #frame = 0;

  /** `commandFor` is asked once for each press on a pad without the standard mapping. */
  constructor(
    element: HTMLElement,
    controls: Controls,
    commandFor: (code: string) => Command | undefined,
  ) {
    this.#commandFor = commandFor;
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
    const down = new Set(
      pads.flatMap((pad) => (pad.mapping === 'standard' ? commandsOf(pad) : codesOf(pad))),
    );
    for (const input of this.#down) {
      if (!down.has(input)) this.#controls.release(`pad ${input}`);
    }
    for (const input of down) {
      if (this.#down.has(input)) continue;
      const command = isPadCode(input) ? this.#commandFor(input) : (input as Command);
      if (command) this.#controls.press(command, `pad ${input}`);
    }
    this.#down = down;
    this.#frame = 0;
    if (pads.length) this.#readSoon();
  }
}
