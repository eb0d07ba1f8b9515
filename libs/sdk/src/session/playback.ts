import type { Snapshot } from '../engine/engine.js';
import type { Listener, Session } from './session.js';

/** A player's long thoughts are cut to this in a replay. */
const LONGEST_WAIT = 1000;

/** A real-time game's replay takes all that happens within this wait as one step. */
const SHORTEST_WAIT = 8;

/** The most that a replay makes up for when its timer is late. */
const LONGEST_LAG = 100;

/** Shows the session's game at an earlier moment, and plays it forwards from there. */
export class Playback<View = unknown> {
  /** The moment on show; none while the live game is. */
  snapshot?: Snapshot<View>;
  moveCount = 0;
  playing = false;
  speed = 1;
  readonly #session: Session<View>;
  readonly #listener: Listener<View>;
  #timer?: ReturnType<typeof setTimeout>;
  /** Counts requests, so that an answer to one that was overtaken is dropped. */
  #request = 0;

  constructor(session: Session<View>, listener: Listener<View>) {
    this.#session = session;
    this.#listener = listener;
  }

  async seek(moveCount: number, time?: number): Promise<void> {
    const request = this.#interrupt();
    const { moves } = this.#session.record!;
    const count = Math.max(0, Math.min(moveCount, moves.length));
    const after = (await this.#session.link.call((engine) =>
      engine.review(count, time),
    )) as Snapshot<View>;
    if (request !== this.#request) return;
    const steps = count - this.moveCount;
    const onwards = steps >= 0 && (steps <= 1 || this.playing);
    const before = onwards ? this.snapshot : undefined;
    this.snapshot = after;
    this.moveCount = count;
    this.#listener.changed({
      cause: 'replay',
      before,
      after,
      move: before && steps === 1 ? moves[count - 1][1] : undefined,
    });
  }

  /** Plays from the moment on show, or from the start if that is the end. */
  async play(): Promise<void> {
    const record = this.#session.record!;
    const atEnd = (): boolean =>
      this.moveCount === record.moves.length && this.snapshot!.time >= record.time;
    this.playing = true;
    let planned = performance.now();

    const step = async (moveCount: number, time?: number): Promise<void> => {
      const request = this.#request + 1;
      await this.seek(moveCount, time);
      if (request !== this.#request) return;
      this.playing = !atEnd();
      if (!this.playing) return this.#listener.changed({ cause: 'replay', after: this.snapshot! });
      // Waits are added up, not chained, so that a timer's lateness does not slow the replay.
      const lag = Math.min(performance.now() - planned, LONGEST_LAG);
      const [count, next] = this.#nextStop((SHORTEST_WAIT + Math.max(lag, 0)) * this.speed);
      const wait = Math.min(next - this.snapshot!.time, LONGEST_WAIT) / this.speed - lag;
      planned = performance.now() + wait;
      this.#timer = setTimeout(() => step(count, next), wait);
    };
    await (this.snapshot && !atEnd() ? step(this.moveCount, this.snapshot.time) : step(0));
  }

  pause(): void {
    this.#interrupt();
    this.playing = false;
  }

  close(): void {
    this.pause();
    this.snapshot = undefined;
  }

  /** The next move or deadline. A real-time game goes at least `stride` further, over any number. */
  #nextStop(stride: number): [moveCount: number, time: number] {
    const { record, realTime } = this.#session;
    const { moves, time: end } = record!;
    const { time: now, due } = this.snapshot!;
    let count = this.moveCount;
    const soonest = Math.min(moves[count]?.[0] ?? end, due ?? end, end);
    if (!realTime) return [count + Number(moves[count]?.[0] === soonest), soonest];
    const time = Math.min(Math.max(soonest, Math.ceil(now + stride)), end);
    while (moves[count]?.[0] <= time) count++;
    return [count, time];
  }

  #interrupt(): number {
    clearTimeout(this.#timer);
    return ++this.#request;
  }
}
