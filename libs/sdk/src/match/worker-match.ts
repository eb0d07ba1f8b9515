import type { Remote } from 'comlink';
import {
  isRefusal,
  randomSeed,
  settingMove,
  timedMove,
  waitingSeats,
  type GameRecord,
  type GivenOptions,
  type Mark,
  type MatchSetup,
  type ParlourError,
  type PlayAnswer,
} from 'parlour/core';
import type { Program } from '../worker/threads.js';
import { programOptions, WorkerClient } from '../worker/worker-client.js';
import type { Engine, Opened } from './engine.js';
import { GameClock } from './game-clock.js';
import type { MatchClient, MatchListener, MatchUpdate, Moment, Snapshot } from './match-client.js';

const CALL_TIMEOUT_MS = 1500;

/** No seat has this number, so the match refuses its move as out of turn. */
const NO_SEAT = -1;

/** Ends the id of a round that goes on from an undone ending, so that it is still known after a save. */
const REOPENED = '+';

/** What a match asks of the game around it, at the moment that it needs to know. */
export interface MatchSettings {
  /** Whether time that the page could not show is left out of the game. */
  realTime(): boolean;
  /** The player's options. A live one that the rules do not have yet is played before the next move. */
  options(): GivenOptions;
}

/** A match in a worker of this page. It owns the seed, the record and the clock. */
export class WorkerMatch<View = unknown> implements MatchClient<View> {
  snapshot?: Snapshot<View>;
  /** A copy of the worker's record, from which a new worker carries on. Moves are added in place. */
  log?: GameRecord;
  readonly worker: WorkerClient<Engine>;
  readonly #settings: MatchSettings;
  readonly #listeners = new Set<MatchListener<View>>();
  readonly #clock = new GameClock(() => this.#inBackground((engine) => this.#catchUp(engine)));
  #round = '';

  constructor(program: Program, settings: MatchSettings) {
    this.#settings = settings;
    this.worker = new WorkerClient(
      programOptions<Engine>(program, CALL_TIMEOUT_MS, async (engine) => {
        if (!this.log) return;
        await engine.load(this.log);
        await engine.handOver(this.snapshot!.seat ?? undefined);
      }),
    );
  }

  get can(): MatchClient['can'] {
    return { undo: true, pause: true, hint: true, seek: !this.#hasSecrets };
  }

  get time(): number {
    return this.#clock.at();
  }

  get moves(): string[] {
    return (this.log?.moves ?? []).flatMap(({ 1: move, 2: seat }) =>
      this.#hasSecrets && seat !== this.snapshot!.seat ? [] : move,
    );
  }

  subscribe(listener: MatchListener<View>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async record(): Promise<GameRecord> {
    return structuredClone(this.log!);
  }

  start(setup: MatchSetup): Promise<void> {
    return this.#open('start', randomSeed(), (engine) => engine.start(setup));
  }

  /** With the id of a saved round, goes on with that round. */
  load(record: unknown, round = randomSeed()): Promise<void> {
    return this.#open('start', round, (engine) => engine.load(record));
  }

  undo(): Promise<void> {
    // A round that has ended is kept as it was, so playing on is another one.
    const round = this.snapshot!.status.over ? randomSeed() + REOPENED : this.#round;
    return this.#open('undo', round, (engine) => engine.undo());
  }

  /** A game goes on with nothing held down, since a key may have come up while it stood still. */
  run(running: boolean): void {
    if (running === this.#clock.running) return;
    // Taken before the clock starts, so that no held key repeats first.
    const instant = performance.now();
    this.#clock.run(running);
    if (!running || !this.snapshot?.releases.length) return;
    this.#inBackground(async (engine) => {
      const time = await this.#catchUp(engine, instant);
      for (const move of this.snapshot!.releases) await this.#make(engine, move, time);
    });
  }

  play(move: string, seat?: number, instant = performance.now()): Promise<PlayAnswer> {
    return this.worker.call(async (engine) => {
      const time = await this.#catchUp(engine, instant);
      for (const [name, value] of Object.entries(this.snapshot!.settings)) {
        const wanted = this.#settings.options()[name] ?? value;
        if (wanted !== value) await this.#make(engine, settingMove(name, wanted), time);
      }
      return this.#make(engine, move, time, this.#personFor(seat));
    });
  }

  /** A bot's move. Gives nothing, and plays nothing, if a move was made since the bot looked. */
  playForBot(move: string, seat: number, seen: Snapshot): Promise<PlayAnswer | undefined> {
    return this.worker.call(async (engine) => {
      const time = await this.#catchUp(engine);
      const { round, moveCount } = this.snapshot!;
      if (round === seen.round && moveCount === seen.moveCount)
        return this.#make(engine, move, time, seat);
    });
  }

  mark(mark: Mark): Promise<void> {
    return this.worker.call(async (engine) => {
      const moment = await engine.mark(mark);
      this.log!.marks = [...new Set([...this.log!.marks, mark])];
      this.#publish('refresh', moment);
    });
  }

  handOver(): Promise<void> {
    return this.worker.call(async (engine) =>
      this.#publish('refresh', await engine.handOver(this.snapshot!.handOver)),
    );
  }

  close(): void {
    this.worker.keep(false);
  }

  get #hasSecrets(): boolean {
    return !!this.snapshot?.secret && !this.snapshot.status.over;
  }

  /** The seat that a person at this screen moves for. It is asked once due deadlines have passed the turn. */
  #personFor(asked?: number): number | undefined {
    const { seat, seats, status, secret } = this.snapshot!;
    if (asked === undefined) return waitingSeats(status).length ? (seat ?? NO_SEAT) : undefined;
    return seats[asked]?.bot || (secret && asked !== seat) ? NO_SEAT : asked;
  }

  #open(
    cause: 'start' | 'undo',
    round: string,
    task: (engine: Remote<Engine>) => Promise<Opened>,
  ): Promise<void> {
    return this.worker.call(async (engine) => {
      const [moment, record] = await task(engine);
      this.log = record;
      this.#round = round;
      this.#clock.set(moment.time);
      this.#publish(cause, moment);
    });
  }

  /** Fires the deadlines up to an instant, by default now, and gives the game time reached. */
  async #catchUp(engine: Remote<Engine>, instant?: number): Promise<number> {
    const time = this.#clock.at(instant);
    const { due } = this.snapshot!;
    if (due !== null && due <= time) this.#publish('clock', await engine.advance(time));
    else this.#clock.schedule();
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
    const { status, secret } = this.snapshot!;
    const mover = seat ?? status.turn ?? undefined;
    this.log!.moves.push(
      timedMove(answer.time, move, status.waiting || secret ? mover : undefined),
    );
    this.#publish('move', answer, secret && mover !== answer.seat ? undefined : move, mover);
    return { ok: true };
  }

  #publish(cause: MatchUpdate['cause'], moment: Moment, move?: string, seat?: number): void {
    const { options, daily, marks, moves } = this.log!;
    const before = cause === 'start' ? undefined : this.snapshot;
    const after = (this.snapshot = {
      ...(moment as Moment<View>),
      round: this.#round,
      reopened: this.#round.endsWith(REOPENED),
      options,
      daily,
      marks,
      moveCount: moves.length,
    });
    this.log!.time = after.time;
    this.#clock.follow(after, this.#settings.realTime());
    for (const listener of this.#listeners) listener.updated({ cause, before, after, move, seat });
  }

  /** For work that nobody waits for, whose failure must still be told. */
  #inBackground(task: (engine: Remote<Engine>) => Promise<unknown>): void {
    this.worker.call(task).catch((error: ParlourError) => {
      for (const listener of this.#listeners) listener.failed(error);
    });
  }
}
