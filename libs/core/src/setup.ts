import { dailySeed } from './dates.js';
import { ensure, ParlourError, quote } from './error.js';
import { Match, type Opening } from './match.js';
import { readOption, readOptions, type GivenOptions } from './options.js';
import { randomSeed } from './random-seed.js';
import { createRandom, type Draw } from './random.js';
import { isDate, type Mark } from './record.js';
import type { Rules } from './rules.js';

/** What `createMatch` deals from. */
export interface MatchSetup<Options = Record<string, unknown>> {
  /** Those left out take their defaults. */
  options?: GivenOptions<Options>;
  /** A chosen seed marks the game as unranked. Without one, a fresh seed is drawn. */
  seed?: string;
  /** A date, as `2030-01-31`: plays that day's game, which has its own seed and rule options. */
  daily?: string;
  /** What `rules.draw` draws from. By default, the rules' own `content`. */
  content?: unknown;
}

/** Checks options from outside, one by one and together. */
export function checkOptions<Options>(
  rules: Rules<Options>,
  given?: GivenOptions<Options>,
): Options {
  const options = readOptions(rules.options, given);
  const conflict = rules.conflict?.(options);
  if (conflict) throw new ParlourError('bad-option', conflict, rules.conflictPhrase?.(options));
  return options;
}

/** `draw` has a generator of its own, so that a replay, which does not draw, sees the same numbers as the game. */
export const randomForDraw = (seed: string): Draw => createRandom(`draw ${seed}`).below;

/** The daily game has the same rule options for everyone, and each player's own cosmetic ones and `dailyKeeps`. */
export function dailyOptions<Options>(
  rules: Rules<Options>,
  given?: GivenOptions<Options>,
): GivenOptions<Options> {
  const options = { ...given } as GivenOptions<Options>;
  for (const name in rules.options) {
    if (!rules.options[name].cosmetic && !rules.dailyKeeps?.includes(name))
      options[name] = rules.daily?.[name];
  }
  return options;
}

function openingOf<Options>(
  rules: Rules<Options>,
  { options: given, seed: chosen, daily, content = rules.content }: MatchSetup<Options>,
): Opening<Options> {
  ensure(!daily || isDate(daily), `daily must be a date such as 2030-01-31, not ${quote(daily)}.`);
  const seed = daily
    ? dailySeed(daily)
    : (readOption(
        'seed',
        { kind: 'text', label: '', default: '' },
        chosen ?? randomSeed(),
      ) as string);
  const marks: Mark[] = chosen != null && !daily ? ['seed'] : [];
  const checked = checkOptions(rules, daily ? dailyOptions(rules, given) : (given ?? undefined));
  const options = rules.draw?.(checked, randomForDraw(seed), content) ?? checked;
  return { options, seed, marks: withPracticeMark(rules, options, marks), daily };
}

export function withPracticeMark<Options>(
  rules: Rules<Options>,
  options: Options,
  marks: Mark[],
): Mark[] {
  for (const name in rules.options) {
    const option = rules.options[name];
    if (option.practice && options[name] !== option.default) return [...marks, 'practice'];
  }
  return marks;
}

/** Starts a game. Throws a `ParlourError` that names any bad option. */
export function createMatch<Options, State, View>(
  rules: Rules<Options, State, View>,
  setup: MatchSetup<Options> = {},
): Match<Options, State, View> {
  return new Match(rules, openingOf(rules, setup));
}
