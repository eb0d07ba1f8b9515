import type { ReactiveController } from 'lit';
import type { GameElement } from 'parlour/sdk';
import type { Scene } from './scenes.js';

/** Shows a move's scenes one after another. The game is already past them, so they can be cut short. */
export class Projector implements ReactiveController {
  readonly #game: GameElement;
  #scenes: Scene[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(game: GameElement) {
    this.#game = game;
    game.addController(this);
  }

  /** With reduced motion the scenes are only heard. */
  get scene(): Scene | undefined {
    return this.#game.still ? undefined : this.#scenes[0];
  }

  /** Milliseconds, at most, until the board is at rest. */
  get remaining(): number {
    return this.#scenes.reduce((sum, { ms }) => sum + ms, 0);
  }

  /** Replaces whatever is on show. */
  run(scenes: Scene[]): void {
    clearTimeout(this.#timer);
    this.#scenes = scenes;
    this.#game.requestUpdate();
    const [scene, ...rest] = scenes;
    if (!scene) return;
    this.#game.sound.play(scene.sound);
    this.#timer = setTimeout(() => this.run(rest), scene.ms);
  }

  /** Skips to the end. A line that had yet to clear is still heard. */
  finish(): void {
    const clearing = this.#scenes.slice(1).find(({ motion }) => motion === 'clear');
    if (clearing) this.#game.sound.play(clearing.sound);
    this.run([]);
  }

  hostDisconnected(): void {
    this.run([]);
  }
}
