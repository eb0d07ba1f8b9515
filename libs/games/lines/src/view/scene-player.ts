import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ViewState, type Note } from 'parlour/sdk';
import type { Scene } from './scenes.js';

/** Shows a move's scenes one after another. The game is already past them, so they can be cut short. */
export class ScenePlayer implements ReactiveController {
  readonly #scenes: ViewState<Scene[]>;
  readonly #sound: (notes: Note[]) => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost, sound: (notes: Note[]) => void) {
    this.#scenes = new ViewState<Scene[]>(host, []);
    this.#sound = sound;
    host.addController(this);
  }

  get scene(): Scene | undefined {
    return this.#scenes.value[0];
  }

  /** Milliseconds, at most, until the board is at rest. */
  get remaining(): number {
    return this.#scenes.value.reduce((sum, { ms }) => sum + ms, 0);
  }

  /** Replaces whatever is on show. */
  run(scenes: Scene[]): void {
    clearTimeout(this.#timer);
    this.#scenes.value = scenes;
    const [scene, ...rest] = scenes;
    if (!scene) return;
    this.#sound(scene.sound);
    this.#timer = setTimeout(() => this.run(rest), scene.ms);
  }

  /** Skips to the end. A line that had yet to clear is still heard. */
  finish(): void {
    const clearing = this.#scenes.value.slice(1).find(({ motion }) => motion === 'clear');
    if (clearing) this.#sound(clearing.sound);
    this.run([]);
  }

  hostDisconnected(): void {
    this.run([]);
  }
}
