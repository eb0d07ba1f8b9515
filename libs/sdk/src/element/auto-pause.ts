import type { ReactiveController } from 'lit';
import { CONTROLLER } from '../controller/game-controller.js';
import type { GameElement } from './game-element.js';

/**
 * Pauses a real-time game whenever its player cannot be watching: the tab is hidden, the game is
 * scrolled away or taken out of the page, or the focus has left it.
 */
export class AutoPause implements ReactiveController {
  readonly #game: GameElement;
  readonly #playsItself: () => boolean;
  #listening?: AbortController;
  #onScreen = true;
  #awaitsSight = false;

  /** A game that plays itself needs no focus, and goes on as soon as it can be seen again. */
  constructor(game: GameElement, playsItself = (): boolean => false) {
    this.#game = game;
    this.#playsItself = playsItself;
    game.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)!.isIntersecting;
      this.#followSight();
    });
    observer.observe(this.#game);
    signal.onabort = () => observer.disconnect();
    document.addEventListener('visibilitychange', () => this.#followSight(), { signal });
    window.addEventListener('blur', () => this.#loseFocus(), { signal });
    // The focus also leaves for an instant when a panel closes, so it is looked for a little later.
    const check = (): unknown => this.#game.shadowRoot!.activeElement || this.#loseFocus();
    this.#game.addEventListener('focusout', () => setTimeout(check), { signal });
  }

  hostUpdated(): void {
    if (this.#playsItself() && this.#game[CONTROLLER].state.phase === 'playing')
      this.#followSight();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#awaitsSight = this.#pause() || this.#awaitsSight;
  }

  #followSight(): void {
    if (document.hidden || !this.#onScreen) {
      this.#awaitsSight = this.#pause() || this.#awaitsSight;
    } else if (this.#awaitsSight) {
      this.#awaitsSight = false;
      if (this.#playsItself()) this.#game[CONTROLLER].resume();
    }
  }

  #loseFocus(): void {
    if (!this.#playsItself()) this.#pause();
  }

  /** Whether there was a game in play to pause. */
  #pause(): boolean {
    const controller = this.#game[CONTROLLER];
    return controller.state.phase === 'playing' && controller.pause();
  }
}
