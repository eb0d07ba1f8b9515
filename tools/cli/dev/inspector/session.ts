import { readRecord, type GameRecord, type Rules } from 'parlour/core';
import type { FaultReport } from '../../faults/fault.js';
import { keepGame, type KeptGame } from '../kept-game.js';
import { traced, type FrameNews, type Order, type Problem } from '../messages.js';
import { momentOf, timelineOf, type Moment, type Timeline } from './timeline.js';

/** The game under inspection, and the move of it that is on show. */
export class Session {
  /** All of the game, also the moves that the rules no longer take, until others replace them. */
  record?: GameRecord;
  timeline: Timeline = { movers: [] };
  /** The number of moves on show while the game is held. None while it is in play. */
  at?: number;
  moment?: Moment;
  before?: Moment;
  problem?: Problem;
  notice?: string;
  readonly #rules: Rules;
  readonly #send: (order: Order) => void;
  readonly #changed: () => void;
  #orders = 0;
  #faulted = false;

  constructor(rules: Rules, send: (order: Order) => void, changed: () => void) {
    this.#rules = rules;
    this.#send = send;
    this.#changed = changed;
  }

  /** How many moves the rules take. */
  get length(): number {
    return this.timeline.taken?.moves.length ?? 0;
  }

  /** Goes on with the game from before a save, under the rules as they now are. */
  resume({ record, at }: KeptGame): void {
    if (record.game !== this.#rules.id) return;
    this.#take({ ...record, version: this.#rules.version });
    const { taken, refusal, threw } = this.timeline;
    this.notice = refusal;
    if (taken) this.#show(refusal || threw ? (at ?? Infinity) : at);
    else this.#changed();
  }

  /** Shows a record at its end. One that cannot be read leaves the game as it is. */
  open(json: unknown): void {
    const record = readRecord(json);
    if (record.game !== this.#rules.id)
      throw new Error(
        `That is a record of “${record.game}”, and this game is “${this.#rules.id}”.`,
      );
    this.resume({ record, at: Infinity });
  }

  seek(count: number): void {
    if (this.timeline.taken) this.#show(count);
  }

  /** Lets the clock and the bots go on from the move on show, and drops any later ones. */
  playOn(): void {
    this.#take(this.moment!.record);
    this.#show(undefined);
  }

  hear(news: FrameNews): void {
    if ('fault' in news) return this.#fail(news.fault);
    if (news.after < this.#orders) return;
    const { played } = news;
    // The new game that stands in for one which cannot be dealt replaces it only once it is played.
    if (this.record && !this.timeline.taken && !played.moves.length) return;
    const wentOn = played.seed === this.record?.seed && played.moves.length >= this.length;
    this.#take(played, wentOn && this.at === undefined);
    this.at = undefined;
    this.#update();
  }

  say(notice: string): void {
    this.notice = notice;
    this.#changed();
  }

  #take(record: GameRecord, keepProblem = false): void {
    this.record = record;
    this.timeline = timelineOf(this.#rules, record);
    this.notice = undefined;
    if (!keepProblem) [this.problem, this.#faulted] = [undefined, false];
    if (this.timeline.threw) this.#fail(this.timeline.threw);
  }

  #show(at?: number): void {
    this.at = at === undefined ? at : Math.max(0, Math.min(at, this.length));
    this.#update();
    this.#send({ number: ++this.#orders, record: this.moment!.record, held: at !== undefined });
  }

  #update(): void {
    const { taken } = this.timeline;
    const count = this.at ?? this.length;
    this.moment = taken && momentOf(this.#rules, taken, count);
    this.before = taken && count ? momentOf(this.#rules, taken, count - 1) : undefined;
    // A game that is held only because it broke goes on, whole, once it is mended.
    const stuck = count === this.length && (this.timeline.refusal || this.timeline.threw);
    keepGame({ record: this.record!, at: stuck ? undefined : this.at });
    this.#changed();
  }

  /** The first fault stays, since later ones mostly follow from it. */
  #fail(fault: FaultReport): void {
    if (this.#faulted) return;
    this.#faulted = true;
    void traced(fault).then((problem) => {
      if (this.#faulted) this.problem = problem;
      this.#changed();
    });
  }
}
