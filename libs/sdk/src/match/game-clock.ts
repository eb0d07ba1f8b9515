import type { Moment } from './match-client.js';

/** The most that one silence adds to game time, so that a game left open never runs out of it. */
const LONGEST_SILENCE_MS = 3_600_000;

/** The most that a real-time game runs on unseen while its page is frozen or its machine asleep. */
const LONGEST_STALL_MS = 1000;

/**
 * Game time, which follows the wall clock while it runs, and a timer for the rules' next deadline.
 * It is on the page's side of the worker, so that a frozen page freezes its game, and a worker that
 * was ended is noticed at the next deadline.
 */
export class GameClock {
  running = false;
  readonly #deadlineDue: () => void;
  /** The game time at the instant `#since`. */
  #time = 0;
  #since = 0;
  /** The game time past which it does not run until the rules have caught up. */
  #latest = 0;
  #due: number | null = null;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(deadlineDue: () => void) {
    this.#deadlineDue = deadlineDue;
  }

  /** The game time now, or at an earlier instant of `performance.now()`, such as an event's `timeStamp`. */
  at(instant = Infinity): number {
    const now = performance.now();
    // What a long silence added beyond its cap is dropped for good.
    if (this.#uncapped(now) > this.#latest) this.set(this.#latest);
    return Math.min(Math.floor(this.#uncapped(Math.min(instant, now))), this.#latest);
  }

  set(time: number): void {
    this.#time = time;
    this.#since = performance.now();
  }

  run(running: boolean): void {
    this.set(this.at());
    this.running = running;
    this.schedule();
  }

  /** Takes in the rules' latest moment. */
  follow({ time, due, status }: Moment, realTime: boolean): void {
    const open = realTime && due !== null ? due + LONGEST_STALL_MS : time + LONGEST_SILENCE_MS;
    this.#latest = status.over ? time : open;
    this.#due = due;
    this.schedule();
  }

  schedule(): void {
    clearTimeout(this.#timer);
    if (!this.running || this.#due === null) return;
    const wait = Math.ceil(this.#due - this.#uncapped(performance.now()));
    this.#timer = setTimeout(this.#deadlineDue, Math.min(wait, LONGEST_SILENCE_MS));
  }

  #uncapped(instant: number): number {
    return this.#time + (this.running ? Math.max(0, instant - this.#since) : 0);
  }
}
