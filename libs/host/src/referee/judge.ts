// Runs in a worker, after a game's rules script and apart from the rest of its code.
import type { Verdict } from '#store';
import { expose, type Endpoint } from 'comlink';
import { createMatch, replay, type GameRecord, type GivenOptions, type Rules } from 'parlour/core';

const rulesOf = (): Rules =>
  (globalThis as unknown as { parlourGame: { rules: Rules } }).parlourGame.rules;

/** Whether a record has the seed and the rule options of the daily game that it says it is. */
function isDaily(rules: Rules, { daily, seed, options }: GameRecord): boolean {
  const real = createMatch(rules, { daily }).record() as GameRecord;
  const ruleOptions = Object.entries(rules.options as Rules<GivenOptions>['options']).filter(
    ([, { cosmetic }]) => !cosmetic,
  );
  return (
    seed === real.seed &&
    ruleOptions.every(
      ([name]) => JSON.stringify(options[name]) === JSON.stringify(real.options[name]),
    )
  );
}

const judge = {
  /** Throws if the script left no rules. */
  ping: (): string => rulesOf().id,
  verify(record: GameRecord): Verdict {
    const match = replay(rulesOf(), record);
    const daily =
      record.daily && isDaily(rulesOf(), match.record() as GameRecord) ? record.daily : undefined;
    return { result: match.result(), over: match.status().over, daily };
  },
  checkOptions(options: GivenOptions): void {
    createMatch(rulesOf(), { options });
  },
};

export type Judge = typeof judge;

export function serve(endpoint: Endpoint): void {
  expose(judge, endpoint);
}
