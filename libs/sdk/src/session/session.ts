import type { Remote } from 'comlink';
import {
  isRefusal,
  settingMove,
  type GameRecord,
  type GivenOptions,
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

/** The most that a real-time game runs on unseen while its page is frozen or its machine asleep. */
const LONGEST_STALL = 1000;

/**
 * The page's end of a match. It keeps the clock, wakes the match at its deadlines, and holds a
 * copy of the record, from which a new worker carries on where a lost one stopped.
 */
export class Session<View = unknown> {
  snapshot?: Snapshot<View>;
  /** Kept up in place as the game is played: copy it before handing it out. */
  record?: GameRecord;
  /** Whether time that the page could not show is left out of the game. */
  realTime = false;
  /** The player's options. A live one that the rules do not have yet is played before the next move. */
  settings: GivenOptions = {};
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
    return Math.min(Math.floor(this.#clock.now), this.#latestTime);
  }

  /** Lets game time pass, or stops it. A game goes on with nothing held down. */
  run(running: boolean): void {
    if (running === this.#running) return;
    this.#running = running;
    const { time } = this;
    this.#clock.set(time, running);
    this.#wakeAtDeadline();
    if (running && this.snapshot?.releases.length) this.#letGo(time).catch(this.#listener.failed);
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

  /**
   * Makes a move at an instant of `performance.now()`. `seatFor` is asked once due deadlines have
   * fired, since they may pass the turn.
   */
  play(
    move: string,
    seatFor: (now: Snapshot<View>) => number | undefined,
    instant = performance.now(),
  ): Promise<PlayAnswer> {
    return this.link.call(async (engine) => {
      const time = await this.#catchUp(engine, this.#clock.at(instant));
      for (const [name, value] of Object.entries(this.snapshot!.settings)) {
        const wanted = this.settings[name] ?? value;
        if (wanted !== value) await this.#make(engine, settingMove(name, wanted), time);
      }
      return this.#make(engine, move, time, seatFor(this.snapshot!));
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

  get #latestTime(): number {
    const { time = 0, due, status } = this.snapshot ?? {};
    if (status?.over) return time;
    return this.realTime && due != null ? due + LONGEST_STALL : time + LONGEST_THOUGHT;
  }

  /** Fires the deadlines up to a time, or up to now if that is sooner, and gives the time reached. */
  async #catchUp(engine: Remote<Engine>, until = Infinity): Promise<number> {
    // What a long silence added beyond its cap is dropped for good.
    if (this.#clock.now > this.#latestTime) this.#clock.set(this.#latestTime, this.#running);
    const time = Math.min(Math.floor(until), this.time);
    const { due } = this.snapshot!;
    if (due !== null && due <= time) this.#show('clock', await engine.advance(time));
    else this.#wakeAtDeadline();
    return time;
  }

  async #make(
    engine: Remote<Engine>,
    move: string,
    time: number,
    seat?: number,
  ): Promise<PlayAnswer> {
    const answer = await engine.play(move, seat, time);
    if (isRefusal(answer)) return answer;
    this.record!.moves.push([answer.time, move]);
    this.#show('move', answer, move);
    return { ok: true };
  }

  #letGo(stoppedAt: number): Promise<void> {
    return this.link.call(async (engine) => {
      const time = await this.#catchUp(engine, stoppedAt);
      for (const move of this.snapshot!.releases) await this.#make(engine, move, time);
    });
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
