import {
  peopleOf,
  readOptions,
  type Bots,
  type GivenOptions,
  type Option,
  type OptionSpecs,
  type Rules,
  type Seat,
} from 'parlour/core';

/** What a rules script sets as `parlourGame`. */
export interface RulesScript {
  rules: Rules;
  bots?: Bots<unknown>;
}

/** Who plays a game that is worth trying. */
export interface LineUp {
  /** Only those that differ from the defaults. */
  options: GivenOptions;
  /** The bots that play, and that no earlier line-up has. */
  bots: string[];
  /** A bot that no options seat, such as one that gives hints. It plays for the people. */
  adviser?: string;
}

function valuesOf(option: Option): unknown[] {
  if (option.cosmetic) return [];
  if (option.kind === 'choice') return Object.keys(option.values);
  if (option.kind === 'integer') return [option.min, option.max];
  return option.kind === 'flag' ? [true] : [];
}

/** None for options that do not go together. */
function seatsWith(rules: Rules, given: GivenOptions): readonly Seat[] | undefined {
  const options = readOptions(rules.options, given);
  if (rules.conflict?.(options)) return;
  const opponent = rules.opponent?.(options);
  return rules.seats?.(options) ?? (opponent ? [{}, opponent] : []);
}

/** The default options, and then those that bring in another bot, more people or another number of seats. */
export function lineUpsOf({ rules, bots = {} }: RulesScript): LineUp[] {
  const lineUps: LineUp[] = [];
  const seen = new Set<string>();
  const consider = (options: GivenOptions): void => {
    const seats = seatsWith(rules, options);
    if (!seats) return;
    const names = [...new Set(seats.flatMap(({ bot }) => bot ?? []))];
    const added = names.filter((name) => !seen.has(`bot ${name}`));
    const traits = [`seats ${seats.length}`, `shared ${peopleOf(seats).length > 1}`];
    if (!added.length && traits.every((trait) => seen.has(trait))) return;
    for (const trait of [...traits, ...added.map((name) => `bot ${name}`)]) seen.add(trait);
    lineUps.push({ options, bots: added });
  };
  consider({});
  // The list grows as it is read: one option may seat a bot, and another choose which.
  for (const { options } of lineUps)
    for (const [name, option] of Object.entries(rules.options as OptionSpecs))
      for (const value of valuesOf(option)) consider({ ...options, [name]: value });
  const advisers = Object.keys(bots).filter((name) => !seen.has(`bot ${name}`));
  return [
    ...(lineUps.length ? lineUps : [{ options: {}, bots: [] }]),
    ...advisers.map((adviser) => ({ options: {}, bots: [adviser], adviser })),
  ];
}
