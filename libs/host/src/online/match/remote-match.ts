import type { MatchMessage } from '#protocol';
import {
  refusalsFrom,
  waitingSeats,
  type GameRecord,
  type PlayAnswer,
  type Seat,
  type Translate,
} from 'parlour/core';
import type { MatchClient, MatchListener, MatchUpdate, Snapshot } from 'parlour/sdk';
import { computerName } from '../computer-name.js';
import type { MatchLine } from './match-line.js';

type Message<Type> = Extract<MatchMessage, { type: Type }>;

export const refuse = refusalsFrom({
  'not-your-turn': 'It is not your turn.',
  'game-over': 'The game is over.',
  onlooker: 'You are watching this game.',
  offline: 'There is no connection just now.',
});

/** The name is translated each time that it is read, since the language may change during the match. */
function withNameIn(t: Translate | undefined, seat: Seat): Seat {
  const { bot, name } = seat;
  if (!t || !bot || !name) return seat;
  return {
    ...seat,
    get name() {
      return computerName(name, t);
    },
  };
}

/** A match that a server plays. It knows one seat's views, and no record before the end. */
export class RemoteMatch implements MatchClient {
  snapshot!: Snapshot;
  moves: string[] = [];
  readonly can = { undo: false, pause: false, seek: false, hint: false };
  readonly #line: MatchLine;
  readonly #t?: Translate;
  readonly #listeners = new Set<MatchListener<unknown>>();
  #gotRecord!: (record: GameRecord) => void;
  readonly #record = new Promise<GameRecord>((resolve) => (this.#gotRecord = resolve));
  /** The instant at which game time was zero. */
  #zero = 0;
  /** The number of this seat's next move. */
  #number = 0;
  #online = true;
  #pending?: { number: number; move: string; settle(answer: PlayAnswer): void };

  /** `t` is the game's. */
  constructor(line: MatchLine, t?: Translate) {
    this.#line = line;
    this.#t = t;
  }

  get time(): number {
    const { status, stopped, time } = this.snapshot;
    return status.over || stopped ? time : Math.floor(performance.now() - this.#zero);
  }

  subscribe(listener: MatchListener<unknown>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** In a race it comes once everyone has finished. */
  record(): Promise<GameRecord> {
    return this.snapshot.status.over || this.can.seek
      ? this.#record
      : Promise.reject(new Error('The server keeps the record until the game is over.'));
  }

  async play(move: string, asked?: number): Promise<PlayAnswer> {
    const { seat, status, stopped } = this.snapshot;
    if (status.over || stopped) return refuse('game-over');
    if (seat === null) return refuse('onlooker');
    if (!this.#online) return refuse('offline');
    if ((asked ?? seat) !== seat || !waitingSeats(status).includes(seat) || this.#pending)
      return refuse('not-your-turn');
    return new Promise((settle) => {
      this.#pending = { number: this.#number, move, settle };
      this.#sendPending();
    });
  }

  hear(message: MatchMessage): void {
    if (message.type === 'match') this.#replace(message);
    else if (message.type === 'step') this.#step(message);
    else if (message.type === 'answer') this.#settle(message.number, message.answer);
    else if (message.type === 'offline') this.#online = false;
  }

  close(): void {
    this.#settle(this.#pending?.number, refuse('game-over'));
  }

  /** A move whose answer was lost is sent again. Its number keeps it from being played twice. */
  #sendPending(): void {
    if (!this.#pending) return;
    const { number, move } = this.#pending;
    this.#line.send({ type: 'move', round: this.snapshot.round, number, move });
  }

  #settle(number: number | undefined, answer: PlayAnswer): void {
    const pending = this.#pending;
    if (!pending || pending.number !== number) return;
    this.#pending = undefined;
    pending.settle(answer);
  }

  #replace({
    type,
    moves,
    number,
    now,
    record,
    deadlines,
    replay,
    ...facts
  }: Message<'match'>): void {
    const before: Snapshot | undefined = this.snapshot;
    const sameView = JSON.stringify(before?.view) === JSON.stringify(facts.view);
    this.moves = moves;
    this.#number = number;
    this.#zero = performance.now() - now;
    this.#online = true;
    this.can.seek = !!record;
    if (record) this.#gotRecord(record);
    const after = {
      ...facts,
      seats: facts.seats.map((seat) => withNameIn(this.#t, seat)),
      online: true,
      marks: record?.marks ?? [],
      settings: {},
      releases: [],
    };
    if (before?.moveCount !== facts.moveCount) this.#publish({ cause: 'start', after });
    else this.#publish({ cause: sameView ? 'refresh' : 'clock', before, after });
    this.#sendPending();
  }

  #step({ view, status, time, due, seat, move, number, result }: Message<'step'>): void {
    const before = this.snapshot;
    const moved = seat !== undefined;
    const moveCount = before.moveCount + Number(moved);
    const after = {
      ...before,
      view,
      status,
      time,
      due,
      moveCount,
      result: result ?? before.result,
    };
    if (move !== undefined) this.moves = [...this.moves, move];
    if (number !== undefined) this.#number = number + 1;
    this.#publish({ cause: moved ? 'move' : 'clock', before, after, move, seat });
    // If the computer moved in this seat's place, the refusal of the player's own move follows.
    if (move === this.#pending?.move) this.#settle(number, { ok: true });
  }

  #publish(update: MatchUpdate): void {
    this.snapshot = update.after;
    for (const listener of this.#listeners) listener.updated(update);
  }
}
