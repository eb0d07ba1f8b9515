import type { GameMessage, SeatMoment } from '#protocol';
import {
  refusalsFrom,
  timedMove,
  type PlayAnswer,
  type Refusal,
  type Seat,
  type TimedMove,
} from 'parlour/core';
import { RefereedMatch } from './refereed-match.js';
import type { RoundSetting } from './round.js';

/** The members who look from each seat. Onlookers are under `null`. */
export type Audience = Map<number | null, number[]>;

type SentMove = Extract<GameMessage, { type: 'move' }>;

export interface Serving {
  seats: Seat[];
  audience(): Audience;
  /** Called after each step and before anyone is told of it. Gives the turn clocks, if there are any. */
  stepped?(mover?: number): SeatMoment['deadlines'];
}

export const refuse = refusalsFrom({
  stale: 'The game has moved on since you pressed.',
  onlooker: 'You are watching this game.',
  'game-over': 'The game is over.',
  'stand-in': 'Your time ran out, so the computer makes this move.',
});

/** A match that the server plays, and of which each seat is sent its own view and nothing else. */
export class ServedMatch extends RefereedMatch {
  readonly #setting: RoundSetting;
  readonly #serving: Serving;
  /** Each seat's moves, by their numbers. */
  readonly #bySeat: string[][];
  #deadlines: SeatMoment['deadlines'];

  constructor(setting: RoundSetting, index: number, serving: Serving) {
    super(setting, index);
    this.#setting = setting;
    this.#serving = serving;
    this.#bySeat = serving.seats.map(() => []);
    for (const { 1: move, 2: seat } of this.moves) this.#bySeat[seat!].push(move);
  }

  async begin(time: number): Promise<void> {
    await this.step([], time);
    this.#deadlines = this.#serving.stepped?.();
  }

  /** Fires the rules' deadlines up to a time. */
  async catchUp(time: number): Promise<void> {
    const { due } = this.last;
    if (due !== null && due <= time) await this.#stepAndTell(time);
  }

  play(move: string, seat: number, time: number): Promise<Refusal | undefined> {
    return this.#stepAndTell(time, timedMove(time, move, seat));
  }

  /** A member's move. One that is a repeat or is stale changes nothing. */
  async hear(member: number, seat: number, sent: SentMove, time: number): Promise<void> {
    const isNext = sent.number === this.#bySeat[seat].length;
    const refusal = isNext ? await this.play(sent.move, seat, time) : refuse('stale');
    if (refusal) this.decline(member, seat, sent, refusal);
  }

  /** A move that was played, and whose answer was lost, is acknowledged whatever has happened since. */
  decline(member: number, seat: number | null, { number, move }: SentMove, refusal: Refusal): void {
    const answer: PlayAnswer =
      seat !== null && this.#bySeat[seat][number] === move ? { ok: true } : refusal;
    this.#setting.ports.send([member], { type: 'answer', number, answer });
  }

  /** Sends a member the whole match, as a seat sees it. */
  async show(member: number, seat: number | null, replay = false): Promise<void> {
    const { deal, state, ports, now } = this.#setting;
    const { views, status, time, due, alone } = await this.step([], 0, [seat]);
    const summary = state.ending && (await this.sumUp());
    const hidden = deal.secret && !summary;
    ports.send([member], {
      ...{ type: 'match', round: state.id, replay, seat, view: views[0], status, time, due },
      options: summary ? summary.record.options : deal.shown,
      seats: this.#serving.seats,
      secret: deal.secret,
      moves: this.moves.flatMap(({ 1: move, 2: mover }) => (hidden && mover !== seat ? [] : move)),
      moveCount: this.moves.length,
      number: seat === null ? 0 : this.#bySeat[seat].length,
      result: summary ? summary.results[seat ?? 0] : (alone?.result ?? deal.result),
      deadlines: summary ? undefined : this.#deadlines,
      now: summary ? time : now(),
      stopped: !!summary && !status.over,
      record: summary ? summary.record : undefined,
    });
  }

  async #stepAndTell(time: number, made?: TimedMove): Promise<Refusal | undefined> {
    const audience = [...this.#serving.audience()];
    const seats = audience.map(([seat]) => seat);
    const step = await this.step(made ? [made] : [], time, seats);
    if (step.refusal) return step.refusal;
    const mover = made?.[2];
    const number = made && this.#bySeat[mover!].push(made[1]) - 1;
    this.#deadlines = this.#serving.stepped?.(mover);
    const results = step.status.over ? (await this.sumUp()).results : undefined;
    audience.forEach(([seat, members], at) => {
      const own = seat === mover;
      // Field by field, since V8 makes a new shape for each object that starts with a spread and adds to it.
      this.#setting.ports.send(members, {
        type: 'step',
        view: step.views[at],
        status: step.status,
        time: step.time,
        due: step.due,
        deadlines: this.#deadlines,
        seat: mover,
        move: own || !this.#setting.deal.secret ? made?.[1] : undefined,
        number: own ? number : undefined,
        result: results?.[seat ?? 0] ?? step.alone?.result,
      });
    });
  }
}
