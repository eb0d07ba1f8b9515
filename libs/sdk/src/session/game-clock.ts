/** Game time on the page: it follows the wall clock while it runs. */
export class GameClock {
  #time = 0;
  #since?: number;

  get now(): number {
    return this.at(performance.now());
  }

  /** The game time at an instant of `performance.now()`, such as an event's `timeStamp`. */
  at(instant: number): number {
    return this.#time + (this.#since === undefined ? 0 : instant - this.#since);
  }

  set(time: number, running: boolean): void {
    this.#time = time;
    this.#since = running ? performance.now() : undefined;
  }
}
