import { ensure, randomSeed, type GameRecord, type TimedMove } from 'parlour/core';
import type { Step, Summary } from '../referee/referee.js';
import type { RoundSetting } from './round.js';

/** One match's record, which is the truth, and the referee's copy of the match, which may be lost at any time. */
export class RefereedMatch {
  readonly moves: TimedMove[];
  /** The latest. There is none before the first `step`. */
  last!: Step;
  readonly #id = randomSeed();
  readonly #setting: RoundSetting;
  readonly #index: number;

  constructor(setting: RoundSetting, index: number) {
    this.#setting = setting;
    this.#index = index;
    this.moves = setting.moves[index] ?? [];
  }

  get record(): GameRecord {
    const time = this.last?.time ?? this.moves.at(-1)?.[0] ?? 0;
    return { ...this.#setting.deal.record, moves: this.moves, time };
  }

  /** Plays the moves that the rules take, and stores them. */
  async step(moves: TimedMove[], time: number, seats: (number | null)[] = []): Promise<Step> {
    const { referee, store } = this.#setting.ports;
    const ask = (): Promise<Step | null> => referee('step', this.#id, moves, time, seats);
    const step = (this.last = (await ask()) ?? (await this.#loadAnd(ask)));
    if (step.played) {
      const list = moves.slice(0, step.played);
      store({ moves: { match: this.#index, from: this.moves.length, list } });
      this.moves.push(...list);
    }
    return step;
  }

  async sumUp(): Promise<Summary> {
    const ask = (): Promise<Summary | null> => this.#setting.ports.referee('sumUp', this.#id);
    return (await ask()) ?? this.#loadAnd(ask);
  }

  close(): void {
    this.#setting.ports.referee('forget', this.#id).catch(() => {});
  }

  async #loadAnd<Answer>(ask: () => Promise<Answer | null>): Promise<Answer> {
    // Asked together, so that no other room's failure can come between them.
    const loaded = this.#setting.ports.referee('load', this.#id, this.record);
    const [, answer] = await Promise.all([loaded, ask()]);
    ensure(answer, 'The referee lost the match.', 'rules-failed');
    return answer;
  }
}
