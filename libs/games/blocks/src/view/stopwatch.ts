import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { formatTime } from 'parlour/sdk';
import { ULTRA_TIME } from '../rules/modes.js';
import type { PlayState } from './play-state.js';

/** The running time as text. It is written straight into its node, so a frame need not render the game. */
export class Stopwatch implements ReactiveController {
  readonly text = new Text();
  readonly #read: () => PlayState;
  #frame = 0;

  constructor(host: ReactiveControllerHost, read: () => PlayState) {
    this.#read = read;
    host.addController(this);
  }

  hostUpdated(): void {
    cancelAnimationFrame(this.#frame);
    const { view, running, time } = this.#read();
    if (!view || !this.text.isConnected) return;
    this.text.data = formatTime(view.mode === 'ultra' ? Math.max(ULTRA_TIME - time, 0) : time);
    if (running) this.#frame = requestAnimationFrame(() => this.hostUpdated());
  }
}
