import { dailySeed } from './dates.js';
import type { GivenOptions, OptionSpecs } from './options.js';
import type { GameRecord } from './record.js';
import { replay, rulesFor } from './replay.js';
import type { Result, Rules } from './rules.js';
import { checkOptions, createMatch, dailyOptions, randomForDraw } from './setup.js';

/** What a replay made of a record. `daily` is its date, if it really is that day's game. */
export interface Verdict {
  result: Result;
  over: boolean;
  daily?: string;
}

const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

const ruleOptionsOf = (rules: Rules): string[] =>
  Object.entries(rules.options as OptionSpecs).flatMap(([name, { cosmetic }]) =>
    cosmetic ? [] : name,
  );

/** Whether a record has the seed, the rule options and the deal of the daily game that it claims to be. */
function isDaily(rules: Rules, { daily, seed, options }: GameRecord): boolean {
  if (!daily || seed !== dailySeed(daily)) return false;
  const asked = checkOptions(rules, dailyOptions(rules, options)) as GivenOptions;
  const dealt = createMatch(rules, { daily, options }).options as GivenOptions;
  const differing = ruleOptionsOf(rules).filter((name) => !same(options[name], dealt[name]));
  if (!differing.length) return true;
  // The content may have changed since that day, and only the rules know what it held then.
  const onlyDrawn = differing.every((name) => !same(asked[name], dealt[name]));
  return onlyDrawn && !!rules.genuine?.(options, rules.content, () => randomForDraw(seed));
}

/** Replays a record, and says what it is worth. Throws a `ParlourError` where it is broken or illegal. */
export function verifyRecord(current: Rules, input: unknown): Verdict {
  const match = replay(current, input);
  const record = match.record() as GameRecord;
  const rules = rulesFor(current, record);
  const result = match.result();
  const daily = isDaily(rules, record) ? record.daily : undefined;
  // A record that only claims to be the daily game has a seed that anyone could know.
  const honest = daily === record.daily && (rules.genuine?.(record.options, rules.content) ?? true);
  return {
    result: { ...result, rankable: result.rankable && honest },
    over: match.status().over,
    daily,
  };
}

/** Whether these options and a record's seed are all that it takes to deal its game, now and later. */
export function dealsAlike(rules: Rules, given: GivenOptions, record: GameRecord): boolean {
  const asked = checkOptions(rules, given) as GivenOptions;
  const dealt = createMatch(rules, { options: given, seed: record.seed }).options as GivenOptions;
  const played = checkOptions(rules, record.options) as GivenOptions;
  return ruleOptionsOf(rules).every(
    (name) => same(asked[name], played[name]) && same(dealt[name], played[name]),
  );
}
