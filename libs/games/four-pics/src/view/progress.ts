import type { FourPicsGame } from './four-pics-game.js';
import type { Supply } from './supply.js';

/** The answers solved so far, by pack. */
type Solved = Record<string, string[]>;

/** Remembers which puzzles were solved: with a host for good, and without one while the page is open. */
export class Progress {
  readonly #game: FourPicsGame;
  readonly #supply: Supply;

  constructor(game: FourPicsGame, supply: Supply) {
    this.#game = game;
    this.#supply = supply;
  }

  get solved(): string[] {
    const solved = this.#all?.[this.#key];
    return Array.isArray(solved) ? solved : [];
  }

  /** Once every puzzle of the pack is solved, they all come back. */
  add(answer: string): void {
    const solved = new Set([...this.solved, answer]);
    const allUsed = this.#supply.pack?.puzzles.every((puzzle) => solved.has(puzzle.answer));
    const progress = { ...this.#all, [this.#key]: allUsed ? [] : [...solved] };
    this.#game.table.keeper.keep({ progress });
  }

  get #all(): Solved | undefined {
    return this.#game.welcome.progress as Solved | undefined;
  }

  /** An own pack goes by its title, which lasts while puzzles are added to it. */
  get #key(): string {
    const { own, pack } = this.#supply;
    return own ? `own ${pack!.title}` : 'built-in';
  }
}
