import { html } from 'lit';
import { importScript, type Change } from 'parlour/sdk';
import type * as Coach from '../coach/index.js';
import type { MemoryGame } from './memory-game.js';

/** The Coach is fetched when so few cards are down, so that it is there when the result shows. */
const NEARLY_OVER = 4;

/** Loads the Coach for a game played alone. Without its file, the result shows by itself. */
export class CoachLink {
  /** The card that the Coach shows in a replay. */
  pointsAt?: number;
  readonly #game: MemoryGame;
  #coach?: typeof Coach;
  #asked = false;

  constructor(game: MemoryGame) {
    this.#game = game;
  }

  follow(cause: Change['cause']): void {
    const { scores, owners } = this.#game.view!;
    this.pointsAt = undefined;
    // A file that failed is tried again in the next game.
    if (cause === 'start') this.#asked = !!this.#coach;
    const nearlyOver = owners.filter((owner) => owner === null).length <= NEARLY_OVER;
    if (!this.#asked && scores.length === 1 && nearlyOver) this.#load().catch(() => {});
  }

  render(): unknown {
    if (this.#game.view!.cards.includes(null)) return '';
    return this.#coach?.renderCoach(this.#game, html, (card) => (this.pointsAt = card));
  }

  async #load(): Promise<void> {
    this.#asked = true;
    this.#coach = await importScript(await this.#game.asset('coach.js'));
    this.#game.requestUpdate();
  }
}
