import { ParlourError } from './error.js';
import type { GameSet } from './game-set.js';
import { LIMITS } from './limits.js';
import { readSetting, type OptionSpecs } from './options.js';
import { createRandom, type Random } from './random.js';
import { sizeOfMove, timedMove, type GameRecord, type Mark, type TimedMove } from './record.js';
import { isRefusal, refusalsFrom, type Refusal } from './refusal.js';
import {
  waitingSeats,
  type Env,
  type Glance,
  type Result,
  type Rules,
  type Seat,
  type Status,
} from './rules.js';
import { peopleOf, seatsOf } from './seats.js';
import { resultInSet } from './set-report.js';

/** Whether a move was made, and if not, why. */
export type PlayAnswer = { ok: true } | Refusal;

/** What a record says before its first move. */
export type Opening<Options> = Pick<GameRecord<Options>, 'options' | 'seed' | 'marks' | 'daily'>;

/** All that there is to a game at one moment. */
interface Checkpoint<Options, State> {
  time: number;
  state: State;
  random: Random['state'];
  options: Options;
}

/** Undo replays from a moment that is kept once in this many moves, so long games stay small. */
const CHECKPOINT_EVERY = 32;

/** A clock that fires this often within one millisecond will never stop. */
const MOST_FIRINGS_AT_ONCE = 10_000;

const refuse = refusalsFrom({
  'game-over': 'The game is over.',
  'not-your-turn': 'It is not your turn.',
  'bad-move': 'A move is a short text.',
});

/** Kept free below the size limit, for a record's other fields and its last move. */
const SPARE_ROOM = 10_000;

/** One game in play: the rules, with a clock, a record and undo around them. */
export class Match<Options = unknown, State = unknown, View = unknown> {
  /** Who plays: a person or a bot for each seat. */
  readonly seats: readonly Seat[];
  readonly #rules: Rules<Options, State, View>;
  readonly #opening: Opening<Options>;
  readonly #marks: Set<Mark>;
  readonly #random: Random;
  readonly #moves: TimedMove[] = [];
  readonly #checkpoints: Checkpoint<Options, State>[] = [];
  #options: Options;
  #state: State;
  #time = 0;
  #size: number;

  constructor(rules: Rules<Options, State, View>, opening: Opening<Options>) {
    this.#rules = rules;
    this.#opening = opening;
    this.#options = opening.options;
    this.#marks = new Set(opening.marks);
    this.#random = createRandom(opening.seed);
    this.#size = JSON.stringify(opening.options).length + SPARE_ROOM;
    this.#state = rules.setup(opening.options, this.#env());
    this.seats = seatsOf(rules, opening.options, this.status());
    this.advance(0);
  }

  /** Game time in whole milliseconds. */
  get time(): number {
    return this.#time;
  }

  /** The game time at which something next happens by itself. */
  get due(): number | null {
    return this.status().over ? null : (this.#rules.clock?.due(this.#state) ?? null);
  }

  /** The options in force: the record's, with every change that a move has made to a live one. */
  get options(): Options {
    return this.#options;
  }

  /** Makes a move now, for any seat that may move: by default, the first. A refusal changes nothing. */
  play(move: string, seat?: number): PlayAnswer {
    const status = this.status();
    if (status.over) return refuse('game-over');
    if (seat !== undefined && !waitingSeats(status).includes(seat)) return refuse('not-your-turn');
    if (typeof move !== 'string' || move.length > LIMITS.text) return refuse('bad-move');

    const before = this.#moment;
    const mover = seat ?? status.turn ?? undefined;
    const next = this.#adjust(move) ?? this.#rules.play(this.#state, move, this.#env(mover));
    if (isRefusal(next)) {
      this.#moment = before;
      return next;
    }
    if (this.#moves.length % CHECKPOINT_EVERY === 0) this.#checkpoints.push(before);
    this.#state = next;
    const entry = timedMove(
      this.#time,
      move,
      status.waiting || this.#rules.secret ? mover : undefined,
    );
    this.#moves.push(entry);
    this.#size += sizeOfMove(entry);
    this.advance(0);
    return { ok: true };
  }

  /** Lets game time pass, firing each deadline at its own moment. Time stops when the game ends. */
  advance(ms: number): void {
    if (!(ms >= 0)) throw new RangeError(`Time cannot advance by ${ms}`);
    const until = Math.min(this.#time + Math.floor(ms), LIMITS.time);
    let firings = 0;
    for (let due = this.due; due !== null && due <= until; due = this.due) {
      if (Math.floor(due) > this.#time) firings = 0;
      if (++firings > MOST_FIRINGS_AT_ONCE) {
        throw new ParlourError(
          'game-failed',
          `The clock’s deadline stays at ${due} ms: clock.fire must move it on.`,
        );
      }
      this.#time = Math.max(this.#time, due);
      this.#state = this.#rules.clock!.fire(this.#state, this.#env());
    }
    // A record has whole milliseconds, also where a deadline between two of them ends the game.
    this.#time = until > this.#time && !this.status().over ? until : Math.ceil(this.#time);
  }

  /** Goes back to the moment before the last move, and marks the record. False with no move made. */
  undo(): boolean {
    const checkpoint = this.#checkpoints.pop();
    if (!checkpoint) return false;
    const since = this.#moves.splice(this.#checkpoints.length * CHECKPOINT_EVERY);
    for (const entry of since) this.#size -= sizeOfMove(entry);
    const [undoneAt] = since.pop()!;
    this.#moment = checkpoint;
    for (const { 0: time, 1: move, 2: seat } of since) {
      this.advance(time - this.#time);
      this.play(move, seat);
    }
    this.advance(undoneAt - this.#time);
    this.mark('undo');
    return true;
  }

  /** Takes the game off the leaderboards, for good. */
  mark(mark: Mark): void {
    this.#marks.add(mark);
  }

  /** What a seat may know; by default, the seat whose turn it is. */
  view(seat: number | null = this.status().turn): View {
    return this.#rules.view(this.#state, seat);
  }

  /** A game that fills its record ends there. */
  status(): Status {
    const status = this.#rules.status(this.#state);
    const full =
      this.#moves.length >= LIMITS.moves || this.#size >= LIMITS.size || this.#time >= LIMITS.time;
    const over = full || status.over;
    if (!status.waiting) return full ? { ...status, turn: null, over } : status;
    const waiting = over ? [] : status.waiting;
    return { ...status, waiting, turn: waiting[0] ?? null, over };
  }

  /** A seat's score so far: by default, the first person's. Only a finished game without marks is rankable. */
  result(seat: number = peopleOf(this.seats)[0] ?? 0): Result {
    const [rules, { options }, { over }] = [this.#rules, this.#opening, this.status()];
    const own = rules.result(this.#state, options, seat);
    const result = {
      ...own,
      rankable: own.rankable && over && !own.unfinished && !this.#marks.size,
    };
    const { set } = options as { set?: GameSet };
    if (!set || !('holdsSet' in Object((rules.options as OptionSpecs).set))) return result;
    return resultInSet(result, set, over ? (rules.report?.(this.#state, seat) ?? []) : undefined);
  }

  /** A seat's moves: by default, those of the first to move. Empty where the rules do not list them. */
  legalMoves(seat?: number): string[] {
    const status = this.status();
    if (status.over || (seat !== undefined && !waitingSeats(status).includes(seat))) return [];
    return this.#rules.legalMoves?.(this.#state, seat ?? status.turn ?? undefined) ?? [];
  }

  /** The moves that would let go of whatever is held down. */
  releases(): string[] {
    return (!this.status().over && this.#rules.release?.(this.#state)) || [];
  }

  /** What the rules' `glance` gives now. */
  glance(): Glance | undefined {
    return this.#rules.glance?.(this.#state);
  }

  /** The game so far, which `replay` turns back into a match. */
  record(): GameRecord<Options> {
    const { options, seed, daily } = this.#opening;
    return {
      format: 1,
      game: this.#rules.id,
      version: this.#rules.version,
      options: structuredClone(options),
      seed,
      moves: this.#moves.map((entry) => entry.slice() as TimedMove),
      time: this.#time,
      marks: [...this.#marks],
      ...(daily && { daily }),
    };
  }

  get #moment(): Checkpoint<Options, State> {
    return {
      time: this.#time,
      state: this.#state,
      random: this.#random.state,
      options: this.#options,
    };
  }

  set #moment({ time, state, random, options }: Checkpoint<Options, State>) {
    this.#time = time;
    this.#state = state;
    this.#random.state = random;
    this.#options = options;
  }

  /** Plays a move that changes a live option. Nothing for any other move. */
  #adjust(move: string): State | Refusal | undefined {
    let changed;
    try {
      changed = readSetting(this.#rules.options as OptionSpecs, move) as Partial<Options>;
    } catch (error) {
      return { ok: false, code: 'bad-option', message: (error as Error).message };
    }
    if (!changed) return;
    this.#options = { ...this.#options, ...changed };
    return this.#rules.adjust?.(this.#state, changed, this.#env()) ?? this.#state;
  }

  #env(seat?: number): Env {
    return { now: this.#time, random: this.#random.below, seat };
  }
}
