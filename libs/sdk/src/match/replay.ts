import type { GameRecord } from 'parlour/core';
import type { Program } from '../worker/threads.js';
import { programOptions, WorkerClient } from '../worker/worker-client.js';
import type { Engine } from './engine.js';
import type { Change, Moment, Snapshot } from './match-client.js';

const CALL_TIMEOUT_MS = 4000;

/** A player's long thoughts are cut to this in a replay. */
const LONGEST_WAIT_MS = 1000;

/** A real-time game's replay takes all that happens within this wait as one step. */
const SHORTEST_WAIT_MS = 8;

/** The most that a replay makes up for when its timer is late. */
const LONGEST_LAG_MS = 100;

/** Where a replay stands. */
export interface ReplayPosition<View = unknown> {
  snapshot: Snapshot<View>;
  playing: boolean;
  speed: number;
}

export interface ReplaySettings<View> {
  realTime: boolean;
  /** `change` is there when the view is different. */
  moved(position: ReplayPosition<View>, change?: Change<View>): void;
  failed(error: unknown): void;
}

/** Shows a record at any moment, and plays it forwards from there. It needs no match. */
export class Replay<View = unknown> {
  readonly worker: WorkerClient<Engine>;
  readonly #record: GameRecord;
  readonly #settings: ReplaySettings<View>;
  #position: ReplayPosition<View>;
  #timer?: ReturnType<typeof setTimeout>;
  /** Counts requests, so that an answer to one that was overtaken is dropped. */
  #request = 0;

  /** It stands at `end`, the record's last snapshot, until it is moved. */
  constructor(
    program: Program,
    record: GameRecord,
    end: Snapshot<View>,
    settings: ReplaySettings<View>,
  ) {
    this.worker = new WorkerClient(
      programOptions<Engine>(program, CALL_TIMEOUT_MS, (engine) => engine.load(record)),
    );
    this.#record = record;
    this.#settings = settings;
    this.#position = { snapshot: end, playing: false, speed: 1 };
  }

  /** The number of its moves. */
  get length(): number {
    return this.#record.moves.length;
  }

  /** Stops, and shows the game after its first moves. */
  async seek(moveCount: number, time?: number): Promise<void> {
    this.pause();
    await this.#show(moveCount, time);
  }

  /** Plays from the moment on show, or from the start if that is the end. */
  async play(): Promise<void> {
    let planned = performance.now();
    const step = async (moveCount: number, time?: number): Promise<void> => {
      if (!(await this.#show(moveCount, time))) return;
      if (this.#atEnd) return this.pause();
      const { snapshot, speed } = this.#position;
      // Waits are added up, not chained, so that a timer's lateness does not slow the replay.
      const lag = Math.min(performance.now() - planned, LONGEST_LAG_MS);
      const [count, next] = this.#nextStop((SHORTEST_WAIT_MS + Math.max(lag, 0)) * speed);
      const wait = Math.min(next - snapshot.time, LONGEST_WAIT_MS) / speed - lag;
      planned = performance.now() + wait;
      this.#timer = setTimeout(() => step(count, next), wait);
    };
    const { moveCount, time } = this.#position.snapshot;
    this.#update({ playing: true });
    await (this.#atEnd ? step(0) : step(moveCount, time));
  }

  pause(): void {
    this.#interrupt();
    this.#update({ playing: false });
  }

  setSpeed(speed: number): void {
    this.#update({ speed });
  }

  close(): void {
    this.#interrupt();
    this.worker.keep(false);
  }

  get #atEnd(): boolean {
    const { moveCount, time } = this.#position.snapshot;
    return moveCount === this.#record.moves.length && time >= this.#record.time;
  }

  /** False if it failed, or a later request has overtaken it. */
  async #show(wanted: number, time?: number): Promise<boolean> {
    const request = this.#interrupt();
    const { moves } = this.#record;
    const moveCount = Math.max(0, Math.min(wanted, moves.length));
    const moment = await this.worker
      .call((engine) => engine.review(moveCount, time))
      .catch(this.#settings.failed);
    if (!moment || request !== this.#request) return false;
    const { snapshot, playing } = this.#position;
    const steps = moveCount - snapshot.moveCount;
    const before = steps >= 0 && (steps <= 1 || playing) ? snapshot : undefined;
    const after = { ...snapshot, ...(moment as Moment<View>), moveCount };
    const entry = steps === 1 ? moves[moveCount - 1] : undefined;
    const seat = entry && (entry[2] ?? snapshot.status.turn ?? undefined);
    this.#update({ snapshot: after }, { cause: 'replay', before, after, move: entry?.[1], seat });
    return true;
  }

  /** The next move or deadline. A real-time game goes at least `stride` further, over any number. */
  #nextStop(stride: number): [moveCount: number, time: number] {
    const { moves, time: end } = this.#record;
    const { time: now, due, moveCount } = this.#position.snapshot;
    let count = moveCount;
    const soonest = Math.min(moves[count]?.[0] ?? end, due ?? end, end);
    if (!this.#settings.realTime) return [count + Number(moves[count]?.[0] === soonest), soonest];
    const time = Math.min(Math.max(soonest, Math.ceil(now + stride)), end);
    while (moves[count]?.[0] <= time) count++;
    return [count, time];
  }

  #update(changes: Partial<ReplayPosition<View>>, change?: Change<View>): void {
    this.#position = { ...this.#position, ...changes };
    this.#settings.moved(this.#position, change);
  }

  #interrupt(): number {
    clearTimeout(this.#timer);
    return ++this.#request;
  }
}
