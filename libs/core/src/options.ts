import { ParlourError, quote } from './error.js';
import { LIMITS } from './limits.js';
import { phrase, type Phrase } from './phrase.js';

/** What every kind of `Option` has. */
interface Described {
  /** Its name in forms and docs. */
  label: string;
  /** Changing it does not start a new game. */
  cosmetic?: boolean;
  /**
   * For a cosmetic option that the rules read, such as the speed of key repeat. A change mid-game
   * goes into the record, as the move `name=value`, and reaches the rules through `adjust`.
   */
  live?: boolean;
  /** A game that sets it is practice, and is never ranked. */
  practice?: boolean;
  /** Left out of forms: it is for markup and code. */
  advanced?: boolean;
  /** The portal's forms show it only while one of these options has one of its listed values. */
  when?: Record<string, readonly (string | number | boolean)[]>;
}

/** One declaration gives an option's attribute, its validation, its form field and its docs. */
export type Option = Described &
  (
    | { kind: 'integer'; default: number; min: number; max: number }
    | { kind: 'flag'; default: false }
    | { kind: 'text'; default: string }
    /** `values` maps each allowed value to its name in forms. */
    | { kind: 'choice'; default: string; values: Record<string, string> }
    /** One or more of `values`: words in an attribute, an array as a property. */
    | { kind: 'list'; default: readonly string[]; values: Record<string, string> }
    /** Anything else. `parse` gives plain JSON that it accepts again, or throws the cause. */
    | { kind: 'data'; default: null; parse?(given: unknown): unknown; holdsSet?: boolean }
  );

/** An `Option` for each of a game's options. */
export type OptionSpec<Options> = Record<keyof Options, Option>;
/** The same as `OptionSpec`, for any game. */
export type OptionSpecs = Record<string, Option>;

/** Options as they come from outside: any may be missing, or be an attribute's text. */
export type GivenOptions<Options = Record<string, unknown>> = { [Name in keyof Options]?: unknown };

/** `revealTime` is written `reveal-time` in markup. */
export function attributeName(option: string): string {
  return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** What an attribute's text means. Text that means nothing is kept, for `readOptions` to name. */
export function coerceOption(name: string, { kind }: Option, given: unknown): unknown {
  if (kind === 'text' && typeof given === 'number') return String(given);
  if (typeof given !== 'string' || kind === 'text' || kind === 'data') return given;
  const word = given.trim().toLowerCase();
  if (kind === 'integer') return /^\d+$/.test(word) ? Number(word) : given;
  if (kind === 'list') return word.split(/[\s,]+/);
  if (kind === 'choice') return word;
  return word === 'false' ? false : ['', 'true', attributeName(name)].includes(word) || given;
}

/** What an option allows, in words, if the value is not allowed. */
function faultOf(option: Option, value: unknown): string | false {
  if (option.kind === 'integer') {
    const { min, max } = option;
    const inRange = Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
    return !inRange && `a whole number from ${min} to ${max}`;
  }
  if (option.kind === 'flag') return typeof value !== 'boolean' && 'true or false';
  if (!('values' in option)) {
    const isText = typeof value === 'string' && value.length <= LIMITS.text;
    return !isText && `text of at most ${LIMITS.text} characters`;
  }
  const allowed = Object.keys(option.values);
  const isAllowed = (item: unknown): boolean => allowed.includes(item as string);
  if (option.kind === 'choice') return !isAllowed(value) && `one of ${allowed.join(', ')}`;
  const isList = Array.isArray(value) && value.length > 0 && value.every(isAllowed);
  return !isList && `one or more of ${allowed.join(', ')}`;
}

/** A player knows the field by its label, and sees its value. A form allows no other faults. */
function faultInForm(name: string, option: Option): Phrase | undefined {
  const field = { name, label: option.label };
  if (option.kind === 'list') return phrase('{label}: choose at least one.', field);
  if (option.kind !== 'integer') return undefined;
  const { min, max } = option;
  return phrase('{label} must be a whole number from {min} to {max}.', { ...field, min, max });
}

export function readOption(name: string, option: Option, given: unknown): unknown {
  if (option.kind === 'data') {
    try {
      return option.parse ? option.parse(given) : given;
    } catch (error) {
      throw new ParlourError('bad-option', `${attributeName(name)}: ${(error as Error).message}`);
    }
  }
  const value = coerceOption(name, option, given);
  const allowed = faultOf(option, value);
  if (allowed) {
    const message = `${attributeName(name)} must be ${allowed}, not ${quote(given)}.`;
    throw new ParlourError('bad-option', message, faultInForm(name, option));
  }
  // One order and no repeats, so that equal choices make equal games.
  return option.kind === 'list'
    ? Object.keys(option.values).filter((item) => (value as string[]).includes(item))
    : value;
}

/** The move that changes a live option. */
export function settingMove(name: string, value: unknown): string {
  return `${name}=${value}`;
}

/** What a move such as `das=120` sets; nothing for any other move. Throws for a bad value. */
export function readSetting(spec: OptionSpecs, move: string): GivenOptions | undefined {
  const at = move.indexOf('=');
  if (at < 0) return;
  const name = move.slice(0, at);
  if (spec[name]?.live) return { [name]: readOption(name, spec[name], move.slice(at + 1)) };
}

/** Checks options from outside and fills in the defaults. Throws, naming the first bad one. */
export function readOptions<Options>(
  spec: OptionSpec<Options>,
  given: GivenOptions<Options> = {},
): Options {
  const options: Record<string, unknown> = {};
  for (const name in spec) {
    const value = given[name];
    options[name] = value == null ? spec[name].default : readOption(name, spec[name], value);
  }
  return options as Options;
}
