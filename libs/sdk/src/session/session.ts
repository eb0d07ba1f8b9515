import type { Remote } from 'comlink';
import {
  isRefusal,
  type GameRecord,
  type Mark,
  type MatchSetup,
  type PlayAnswer,
} from 'parlour/core';
import type { Engine, Opened, Snapshot } from '../engine/engine.js';
import { Link } from '../engine/link.js';
import type { Program } from '../engine/threads.js';
import { GameClock } from './game-clock.js';

/** Why the view is now different. */
export interface Change<View = unknown> {
  cause: 'start' | 'move' | 'clock' | 'undo' | 'replay';
  before?: Snapshot<View>;
  after: Snapshot<View>;
  /** The move that was made, also when a replay steps over it. */
  move?: string;
}

export interface Listener<View> {
  changed(change: Change<View>): void;
  failed(error: Error): void;
}

const PATIENCE = 1500;

/** The most that one silence adds to game time, so that a game left open never runs out of it. */
const LONGEST_THOUGHT = 3_600_000;

/**
 * The page's end of a match. It keeps the clock, wakes the match at its deadlines, and holds a
 * copy of the record, from which a new worker carries on where a lost one stopped.
 */
export class Session<View = unknown> {
  snapshot?: Snapshot<View>;
  /** Kept up in place as the game is played: copy it before handing it out. */
  record?: GameRecord;
  readonly link: Link;
  readonly #listener: Listener<View>;
  readonly #clock = new GameClock();
  #running = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(program: Program, listener: Listener<View>) {
    this.link = new Link(
      program,
      PATIENCE,
      async (engine) => this.record && engine.load(this.record),
    );
    this.#listener = listener;
  }

  /** Game time at this instant, which runs ahead of the last snapshot's. */
  get time(): number {
    const { time = 0, status } = this.snapshot ?? {};
    return status?.over ? time : Math.min(Math.floor(this.#clock.now), time + LONGEST_THOUGHT);
  }

  /** Lets game time pass, or stops it. */
  run(running: boolean): void {
    if (running === this.#running) return;
    this.#running = running;
    this.#clock.set(this.time, running);
    this.#wakeAtDeadline();
  }

  start(setup: MatchSetup): Promise<void> {
    return this.#open('start', (engine) => engine.start(setup));
  }

  load(record: unknown): Promise<void> {
    return this.#open('start', (engine) => engine.load(record));
  }

  undo(): Promise<void> {
    return this.#open('undo', (engine) => engine.undo());
  }

  /** `seatFor` is asked once due deadlines have fired, since they may pass the turn. */
  play(move: string, seatFor: (now: Snapshot<View>) => number | undefined): Promise<PlayAnswer> {
    return this.link.call(async (engine) => {
      await this.#catchUp(engine);
      const answer = await engine.play(move, seatFor(this.snapshot!));
      if (isRefusal(answer)) return answer;
      this.record!.moves.push([answer.time, move]);
      this.#show('move', answer, move);
      return { ok: true };
    });
  }

  mark(mark: Mark): Promise<void> {
    return this.link.call(async (engine) => {
      this.snapshot = (await engine.mark(mark)) as Snapshot<View>;
      this.record!.marks = [...new Set([...this.record!.marks, mark])];
    });
  }

  #open(cause: 'start' | 'undo', task: (engine: Remote<Engine>) => Promise<Opened>): Promise<void> {
    return this.link.call(async (engine) => {
      const [snapshot, record] = await task(engine);
      this.record = record;
      this.#clock.set(snapshot.time, this.#running);
      this.#show(cause, snapshot);
    });
  }

  async #catchUp(engine: Remote<Engine>): Promise<void> {
    const { time } = this;
    const { due } = this.snapshot!;
    // What a long silence added beyond its cap is dropped for good.
    if (this.#clock.now - time > 1000) this.#clock.set(time, this.#running);
    const snapshot = await engine.advance(time);
    if (due !== null && due <= time) return this.#show('clock', snapshot);
    this.#wakeAtDeadline();
  }

  #show(cause: Change['cause'], snapshot: Snapshot, move?: string): void {
    const before = cause === 'start' ? undefined : this.snapshot;
    const after = (this.snapshot = snapshot as Snapshot<View>);
    this.record!.time = after.time;
    this.#wakeAtDeadline();
    this.#listener.changed({ cause, before, after, move });
  }

  #wakeAtDeadline(): void {
    clearTimeout(this.#timer);
    const due = this.snapshot?.due;
    if (!this.#running || due == null) return;
    this.#timer = setTimeout(
      () => this.link.call((engine) => this.#catchUp(engine)).catch(this.#listener.failed),
      Math.min(Math.ceil(due - this.#clock.now), LONGEST_THOUGHT),
    );
  }
}
