import { ParlourError } from './error.js';
import { Match, type Opening } from './match.js';
import { readOptions, type GivenOptions } from './options.js';
import { createRandom, randomSeed } from './random.js';
import type { Mark } from './record.js';
import type { Rules } from './rules.js';

export interface MatchSetup<Options = Record<string, unknown>> {
  /** Those left out take their defaults. */
  options?: GivenOptions<Options>;
  /** A chosen seed marks the game as unranked. Without one, a fresh seed is drawn. */
  seed?: string;
  /** A date, as `2030-01-31`: plays that day's game, which has its own seed and rule options. */
  daily?: string;
}

/** A date as the player's own calendar has it. */
export function calendarDate(date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Checks options from outside, one by one and together. */
export function checkOptions<Options>(
  rules: Rules<Options>,
  given?: GivenOptions<Options>,
): Options {
  const options = readOptions(rules.options, given);
  const conflict = rules.conflict?.(options);
  if (conflict) throw new ParlourError('bad-option', conflict);
  return options;
}

function openingOf<Options>(
  rules: Rules<Options>,
  { options: given, seed: chosen, daily }: MatchSetup<Options>,
): Opening<Options> {
  const allowed = { ...given } as GivenOptions<Options>;
  const marks: Mark[] = [];
  for (const name in rules.options) {
    if (daily && !rules.options[name].cosmetic) allowed[name] = rules.daily?.[name];
  }
  const { seed } = readOptions<{ seed: string }>(
    { seed: { kind: 'text', label: '', default: '' } },
    { seed: daily ? `daily-${daily}` : (chosen ?? randomSeed()) },
  );
  if (chosen != null && !daily) marks.push('seed');
  const checked = checkOptions(rules, allowed);
  // Its own generator, so that a replay, which does not draw, sees the same numbers as the game.
  const options = rules.draw?.(checked, createRandom(`draw ${seed}`).below) ?? checked;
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
