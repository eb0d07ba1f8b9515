/** Game time on the page: it follows the wall clock while it runs. */
export class GameClock {
  #time = 0;
  #since?: number;

  get now(): number {
    return this.#time + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  set(time: number, running: boolean): void {
    this.#time = time;
    this.#since = running ? performance.now() : undefined;
  }
}
