import type { Snapshot } from '../engine/engine.js';
import type { Listener, Session } from './session.js';

/** A player's long thoughts are cut to this in a replay. */
const LONGEST_WAIT = 1000;

/** Deadlines that are closer together than this, in real time, are shown as one. */
const SHORTEST_WAIT = 8;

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
    const before = steps === 0 || steps === 1 ? this.snapshot : undefined;
    this.snapshot = after;
    this.moveCount = count;
    this.#listener.changed({
      cause: 'replay',
      before,
      after,
      move: before && steps ? moves[count - 1][1] : undefined,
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
      const { time: now, due } = this.snapshot!;
      const moveAt = record.moves[this.moveCount]?.[0] ?? Infinity;
      const dueAt = Math.max(due ?? Infinity, now + SHORTEST_WAIT * this.speed);
      const next = Math.min(moveAt, dueAt, record.time);
      // Waits are added up, not chained, so that a timer's lateness does not slow the replay.
      planned =
        Math.max(planned, performance.now() - 100) +
        Math.min(next - now, LONGEST_WAIT) / this.speed;
      this.#timer = setTimeout(
        () => step(this.moveCount + Number(next === moveAt), next),
        planned - performance.now(),
      );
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

  #interrupt(): number {
    clearTimeout(this.#timer);
    return ++this.#request;
  }
}
