// Runs in a worker, after a game's rules script and apart from the rest of its code.
import type { Endpoint } from 'comlink';
import {
  createMatch,
  dealsAlike,
  verifyRecord,
  type GameRecord,
  type GivenOptions,
  type Rules,
  type Verdict,
} from 'parlour/core';
import { exposeApi } from 'parlour/sdk';

const rulesOf = (): Rules =>
  (globalThis as unknown as { parlourGame: { rules: Rules } }).parlourGame.rules;

const checks = {
  /** Throws if the script left no rules. */
  ping: (): string => rulesOf().id,
  verify: (record: GameRecord): Verdict => verifyRecord(rulesOf(), record),
  checkOptions: (options: GivenOptions): void => void createMatch(rulesOf(), { options }),
  dealsAlike: (options: GivenOptions, record: GameRecord): boolean =>
    dealsAlike(rulesOf(), options, record),
};

export type Checks = typeof checks;

export function serve(endpoint: Endpoint): void {
  exposeApi(checks, endpoint);
}
