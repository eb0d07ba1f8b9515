import { askHere, createReferee, type AskReferee, type Description } from '#rooms';
import type { GameRecord, GivenOptions, Verdict } from 'parlour/core';
import { RulesThread } from './rules-thread.js';
import { runTrusted } from './run-trusted.js';

/** Longer games share a thread with new rooms' trial deals, so that short games and bots never wait behind them. */
const SHORT_GAME_MOVES = 5000;

const LEAST_TIME_MS = 2000;
const TIME_A_MOVE_MS = 0.5;
const MOST_TIME_MS = 20_000;
const THINKING_MS = 10_000;

/** How many descriptions are kept, and for options of how many characters at most. */
const DESCRIPTIONS = { most: 200, longest: 2000 };

/** One script of rules, and where each kind of job runs. */
export class GameRules {
  readonly #script: string;
  readonly #trusted: boolean;
  readonly #threads = new Map<'short' | 'long' | 'thinking' | 'matches', RulesThread>();
  readonly #descriptions = new Map<string, Description>();
  #here?: AskReferee;

  constructor(script: string, trusted: boolean) {
    this.#script = script;
    this.#trusted = trusted;
  }

  verify(record: GameRecord): Promise<Verdict> {
    const thread = this.#thread(record.moves.length > SHORT_GAME_MOVES ? 'long' : 'short');
    return thread.run('verify', [record], this.#timeFor(record));
  }

  /** A move by our own rules takes less time than passing it to a thread would. */
  readonly referee: AskReferee = (name, ...given) => {
    if (name === 'describe') return this.#describe(given[0] as GivenOptions) as never;
    if (name === 'think')
      return this.#thread('thinking').run(name, given as never, THINKING_MS) as never;
    if (!this.#trusted) {
      const timeMs = name === 'load' ? this.#timeFor(given[1] as GameRecord) : LEAST_TIME_MS;
      return this.#thread('matches').run(name, given as never, timeMs) as never;
    }
    if (!this.#here) {
      const { rules, bots } = runTrusted(this.#script);
      this.#here = askHere(createReferee(rules, bots));
    }
    return this.#here(name, ...given);
  };

  stop(): void {
    for (const thread of this.#threads.values()) thread.stop();
  }

  /** It takes a hundred trial deals or more, and most rooms are made with the same few options. */
  async #describe(options: GivenOptions): Promise<Description> {
    const key = JSON.stringify(options);
    const description =
      this.#descriptions.get(key) ??
      (await this.#thread('long').run('describe', [options], THINKING_MS));
    if (this.#descriptions.size >= DESCRIPTIONS.most) this.#descriptions.clear();
    if (key.length <= DESCRIPTIONS.longest) this.#descriptions.set(key, description);
    return description;
  }

  #timeFor({ moves }: GameRecord): number {
    return this.#trusted
      ? MOST_TIME_MS
      : Math.min(LEAST_TIME_MS + moves.length * TIME_A_MOVE_MS, MOST_TIME_MS);
  }

  #thread(job: 'short' | 'long' | 'thinking' | 'matches'): RulesThread {
    if (!this.#threads.has(job)) {
      const rules = { script: this.#script, trusted: this.#trusted, kept: job === 'matches' };
      this.#threads.set(job, new RulesThread(rules));
    }
    return this.#threads.get(job)!;
  }
}
