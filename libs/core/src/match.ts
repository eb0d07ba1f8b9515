import { LIMITS } from './limits.js';
import { readSetting, type OptionSpecs } from './options.js';
import { createRandom, type Random } from './random.js';
import { sizeOfMove, type GameRecord, type Mark, type TimedMove } from './record.js';
import { isRefusal, refusalsFrom, type Refusal } from './refusal.js';
import type { Env, Result, Rules, Status } from './rules.js';

export type PlayAnswer = { ok: true } | Refusal;

/** What a record says before its first move. */
export type Opening<Options> = Pick<GameRecord<Options>, 'options' | 'seed' | 'marks' | 'daily'>;

/** All that there is to a game at one moment. */
interface Moment<Options, State> {
  time: number;
  state: State;
  random: Random['state'];
  options: Options;
}

/** Undo replays from a moment that is kept once in this many moves, so long games stay small. */
const CHECKPOINT_EVERY = 32;

const refuse = refusalsFrom({
  'game-over': 'The game is over.',
  'not-your-turn': 'It is not your turn.',
  'bad-move': 'A move is a short text.',
});

/** Kept free below the size limit, for a record's other fields and its last move. */
const SPARE_ROOM = 10_000;

/** One game in play: the rules, with a clock, a record and undo around them. */
export class Match<Options = unknown, State = unknown, View = unknown> {
  readonly #rules: Rules<Options, State, View>;
  readonly #opening: Opening<Options>;
  readonly #marks: Set<Mark>;
  readonly #random: Random;
  readonly #moves: TimedMove[] = [];
  readonly #checkpoints: Moment<Options, State>[] = [];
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

  /** Makes a move now. With a seat, it is refused out of turn. A refusal changes nothing. */
  play(move: string, seat?: number): PlayAnswer {
    const { over, turn } = this.status();
    if (over) return refuse('game-over');
    if (seat !== undefined && seat !== turn) return refuse('not-your-turn');
    if (typeof move !== 'string' || move.length > LIMITS.text) return refuse('bad-move');

    const before = this.#moment;
    const next = this.#adjust(move) ?? this.#rules.play(this.#state, move, this.#env());
    if (isRefusal(next)) {
      this.#moment = before;
      return next;
    }
    if (this.#moves.length % CHECKPOINT_EVERY === 0) this.#checkpoints.push(before);
    this.#state = next;
    this.#moves.push([this.#time, move]);
    this.#size += sizeOfMove(move);
    this.advance(0);
    return { ok: true };
  }

  /** Lets game time pass, firing each deadline at its own moment. Time stops when the game ends. */
  advance(ms: number): void {
    if (!(ms >= 0)) throw new RangeError(`Time cannot advance by ${ms}`);
    const until = Math.min(this.#time + Math.floor(ms), LIMITS.time);
    for (let due = this.due; due !== null && due <= until; due = this.due) {
      this.#time = Math.max(this.#time, due);
      this.#state = this.#rules.clock!.fire(this.#state, this.#env());
    }
    if (until > this.#time && !this.status().over) this.#time = until;
  }

  /** Goes back to the moment before the last move, and marks the record. False with no move made. */
  undo(): boolean {
    const checkpoint = this.#checkpoints.pop();
    if (!checkpoint) return false;
    const since = this.#moves.splice(this.#checkpoints.length * CHECKPOINT_EVERY);
    for (const [, move] of since) this.#size -= sizeOfMove(move);
    const [undoneAt] = since.pop()!;
    this.#moment = checkpoint;
    for (const [time, move] of since) {
      this.advance(time - this.#time);
      this.play(move);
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
    return full ? { ...status, turn: null, over: true } : status;
  }

  /** The score so far. Only a finished game without marks is rankable. */
  result(): Result {
    const result = this.#rules.result(this.#state, this.#opening.options);
    return { ...result, rankable: result.rankable && this.status().over && !this.#marks.size };
  }

  /** Empty where the rules do not list their moves. */
  legalMoves(): string[] {
    return (!this.status().over && this.#rules.legalMoves?.(this.#state)) || [];
  }

  /** The moves that would let go of whatever is held down. */
  releases(): string[] {
    return (!this.status().over && this.#rules.release?.(this.#state)) || [];
  }

  record(): GameRecord<Options> {
    const { options, seed, daily } = this.#opening;
    return {
      format: 1,
      game: this.#rules.id,
      version: this.#rules.version,
      options: structuredClone(options),
      seed,
      moves: this.#moves.map(([time, move]): TimedMove => [time, move]),
      time: this.#time,
      marks: [...this.#marks],
      ...(daily && { daily }),
    };
  }

  get #moment(): Moment<Options, State> {
    return {
      time: this.#time,
      state: this.#state,
      random: this.#random.state,
      options: this.#options,
    };
  }

  set #moment({ time, state, random, options }: Moment<Options, State>) {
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

  #env(): Env {
    return { now: this.#time, random: this.#random.below };
  }
}
