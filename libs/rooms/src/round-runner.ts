import type { Ending, GameMessage } from '#protocol';
import type { TimedMove } from 'parlour/core';
import { isRace } from './lobby.js';
import type { Deal } from './referee/referee.js';
import { Race } from './rounds/race.js';
import type { Round, RoundSetting } from './rounds/round.js';
import { Table } from './rounds/table.js';
import type { Cancel } from './scheduler.js';
import type { RoundResults } from './state.js';

export interface RunnerParts extends Pick<
  RoundSetting,
  'room' | 'ports' | 'scheduler' | 'attendance'
> {
  /** Stores the room's state with any results, and tells everyone. */
  changed(results?: RoundResults): void;
}

/** Takes a round from its countdown to its results, and keeps its game time. */
export class RoundRunner {
  readonly #setting: RoundSetting;
  readonly #parts: RunnerParts;
  readonly #round: Round;
  /** The instant at which game time was zero. */
  readonly #zero: number;
  readonly #cancelBegin: Cancel;
  /** Whether its matches are loaded and sound. */
  #running = false;

  /** Time goes on from the last that was stored, so the room's time out of memory is on no clock. */
  constructor(parts: RunnerParts, deal: Deal, moves: TimedMove[][]) {
    const { room, scheduler, ports } = parts;
    const state = room.round!;
    const time = Math.max(state.time, ...moves.map((list) => list.at(-1)?.[0] ?? -Infinity));
    this.#parts = parts;
    this.#zero = performance.now() - time;
    // V8 gives each object that starts with a spread a shape of its own, which is slow to read.
    this.#setting = {
      state,
      deal,
      moves,
      ...parts,
      players: state.players.map((id) => room.members.find((member) => member.id === id)!),
      now: () => this.#now,
      keepTime: () => (this.stampTime(), ports.store({ state: room })),
      end: (ending) => this.end(ending),
    };
    this.#round = isRace(room) ? new Race(this.#setting) : new Table(this.#setting);
    this.#cancelBegin = scheduler.after(Math.max(0, -time), () => this.#begin());
  }

  get inPlay(): boolean {
    return !this.#setting.state.ending;
  }

  /** Brings the state's time up to date, before it is stored or sent. */
  stampTime(): void {
    this.#setting.state.time = this.#now;
  }

  async show(member: number, whose?: number): Promise<void> {
    if (this.#running) await this.#round.show(member, whose);
  }

  async hear(member: number, message: GameMessage): Promise<void> {
    if (message.type === 'sync') return this.show(member);
    // A move for another round is from a client that has not yet heard of this one.
    if (this.#running && message.round === this.#setting.state.id)
      await this.#round.hear(member, message);
  }

  async setPresent(member: number, here: boolean): Promise<void> {
    if (this.#running && this.inPlay) await this.#round.setPresent(member, here);
  }

  async end(ending: Ending): Promise<void> {
    const { room, state, attendance, players } = this.#setting;
    if (!this.inPlay) return;
    this.stampTime();
    if (ending === 'failed' || !this.#running) this.close();
    const {
      placings = [],
      scores = [],
      outcomes = [],
    } = this.#running ? await this.#round.conclude(ending) : {};
    Object.assign(state, { ending, placings, standIns: [] });
    const { game, site } = room;
    this.#parts.changed({
      round: state.id,
      game,
      site,
      alone: players.length === 1,
      scores,
      outcomes,
    });
    for (const member of attendance.here) await this.show(member);
  }

  close(): void {
    this.#running = false;
    this.#cancelBegin();
    this.#round.close();
  }

  get #now(): number {
    const { ending, time } = this.#setting.state;
    const now = Math.floor(performance.now() - this.#zero);
    // A timer may fire a little early.
    return ending ? time : this.#running ? Math.max(0, now) : now;
  }

  async #begin(): Promise<void> {
    const { state, attendance, players } = this.#setting;
    if (state.ending === 'failed' || (state.ending && state.time < 0)) return;
    this.#running = true;
    await this.#round.begin();
    for (const member of attendance.here) await this.show(member);
    for (const { id, computer } of players)
      if (!computer && attendance.isGone(id)) await this.setPresent(id, false);
  }
}
