import type { Facts, GameState, Stage } from './game-state.js';

/** Holds a game's state, and tells of each new one. */
export class StateStore<Options = unknown, View = unknown> {
  current: GameState<Options, View>;
  #stage: Stage<View> = { phase: 'loading' };
  #facts: Facts<Options, View>;
  readonly #changed: () => void;

  constructor(cosmetic: Facts<Options>['cosmetic'], changed: () => void) {
    const notice = { text: '', problem: false, unseen: '' };
    this.#facts = { cosmetic, player: {}, saving: 'asking', notice };
    this.current = { ...this.#facts, ...this.#stage };
    this.#changed = changed;
  }

  get stage(): Stage<View> {
    return this.#stage;
  }

  /** Draws the same state again, for a panel whose own draft has changed. */
  redraw(): void {
    this.#changed();
  }

  /** Changes some facts, and replaces the stage whole if one is given. */
  set(facts: Partial<Facts<Options, View>>, stage = this.#stage): void {
    this.#facts = { ...this.#facts, ...facts };
    this.#stage = stage;
    this.current = { ...this.#facts, ...stage };
    this.#changed();
  }
}
