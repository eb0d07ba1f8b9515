/** Takes over `performance.now`, which game time follows, in the frame that a game is tried in. */
export class FrameClock {
  readonly #real = performance.now.bind(performance);
  #offset = 0;
  #heldAt?: number;

  constructor() {
    performance.now = () => (this.#heldAt ?? this.#real()) + this.#offset;
  }

  get held(): boolean {
    return this.#heldAt !== undefined;
  }

  skip(ms: number): void {
    this.#offset += Math.max(ms, 0);
  }

  hold(held: boolean): void {
    if (this.#heldAt !== undefined) this.#offset -= this.#real() - this.#heldAt;
    this.#heldAt = held ? this.#real() : undefined;
  }
}
