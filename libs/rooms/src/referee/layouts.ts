// Finds out how many can play a game, by trying its options.
import {
  createMatch,
  peopleOf,
  type GivenOptions,
  type Option,
  type OptionSpecs,
  type Result,
  type Rules,
  type Seat,
} from 'parlour/core';

/** A way to seat a game: what it changes of the options that a room was made with. */
export interface Layout extends Pick<Result, 'label' | 'labelPhrase'> {
  seats: number;
  changes: GivenOptions;
}

interface Trial extends Omit<Layout, 'seats'> {
  seats: readonly Seat[];
}

/** An option with more values than this is a size or a time, and not a number of players. */
const MOST_VALUES = 8;

function valuesOf(option: Option): unknown[] {
  if (option.cosmetic || option.practice) return [];
  if (option.kind === 'flag') return [false, true];
  if (option.kind === 'choice') return Object.keys(option.values).slice(0, MOST_VALUES);
  if (option.kind !== 'integer' || option.max - option.min >= MOST_VALUES) return [];
  return Array.from({ length: option.max - option.min + 1 }, (_, step) => option.min + step);
}

const botCount = ({ seats }: Trial): number => seats.length - peopleOf(seats).length;

/** The options as they are, then with one change, then with two. Only changes to the seats are followed up. */
function trials(rules: Rules, options: GivenOptions): Trial[] {
  const trial = (changes: GivenOptions): Trial => {
    const match = createMatch(rules, { options: { ...options, ...changes }, seed: 'trial' });
    const { label, labelPhrase } = match.result();
    return { changes, seats: match.seats, label, ...(labelPhrase && { labelPhrase }) };
  };
  const ifAllowed = (changes: GivenOptions): Trial[] => {
    try {
      return [trial(changes)];
    } catch {
      return [];
    }
  };
  const given = trial({});
  const single = Object.entries(rules.options as OptionSpecs).flatMap(([name, option]) =>
    valuesOf(option).flatMap((value) => ifAllowed({ [name]: value })),
  );
  const telling = single.filter(
    ({ seats }) => JSON.stringify(seats) !== JSON.stringify(given.seats),
  );
  const varied = new Set(telling.flatMap(({ changes }) => Object.keys(changes)));
  const further = single.filter(({ changes }) => varied.has(Object.keys(changes)[0]));
  const double = telling.flatMap((one) =>
    further.flatMap((other) => ifAllowed({ ...other.changes, ...one.changes })),
  );
  return [given, ...telling, ...double];
}

/** For each number of seats, the nearest options with the fewest bots. The given number comes first. */
export function findLayouts(
  rules: Rules,
  options: GivenOptions,
): { layouts: Layout[]; bot?: string } {
  const all = trials(rules, options);
  const best = new Map<number, Trial>();
  for (const trial of all) {
    const known = best.get(trial.seats.length);
    if (!known || botCount(trial) < botCount(known)) best.set(trial.seats.length, trial);
  }
  return {
    layouts: [...best].map(([seats, trial]) => ({ ...trial, seats })),
    bot: all.flatMap(({ seats }) => seats).find(({ bot }) => bot)?.bot,
  };
}
