import type { ReactiveController } from 'lit';
import { formatTime } from 'parlour/sdk';
import { ULTRA_TIME } from '../rules/modes.js';
import type { BlocksGame } from './blocks-game.js';

/** The running time as text. It is written straight into its node, so a frame need not render the game. */
export class Stopwatch implements ReactiveController {
  readonly text = new Text();
  readonly #game: BlocksGame;
  #frame = 0;

  constructor(game: BlocksGame) {
    this.#game = game;
    game.addController(this);
  }

  hostUpdated(): void {
    cancelAnimationFrame(this.#frame);
    const { table, view, status, isConnected } = this.#game;
    if (!view || !this.text.isConnected) return;
    const time = table.playback.snapshot?.time ?? table.session.time;
    this.text.data = formatTime(view.mode === 'ultra' ? Math.max(ULTRA_TIME - time, 0) : time);
    if (isConnected && table.live && !status!.over) {
      this.#frame = requestAnimationFrame(() => this.hostUpdated());
    }
  }
}
