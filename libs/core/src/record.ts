import { ParlourError } from './error.js';
import { LIMITS } from './limits.js';

/** A move, after the game time at which it was made. Under `secret` rules, or where seats are `waiting`, its seat follows. */
export type TimedMove = [ms: number, move: string] & { 2?: number };

/** One entry of a record's `moves`. */
export const timedMove = (ms: number, move: string, seat?: number): TimedMove =>
  (seat === undefined ? [ms, move] : [ms, move, seat]) as TimedMove;

/** What keeps a game off the leaderboards. `seed` means that the seed was chosen. */
export type Mark = 'undo' | 'hint' | 'autoplay' | 'seed' | 'practice';

/** All that is needed to play a game again. */
export interface GameRecord<Options = Record<string, unknown>> {
  format: 1;
  game: string;
  version: number;
  options: Options;
  seed: string;
  moves: TimedMove[];
  /** The game time reached, which may be after the last move. */
  time: number;
  marks: Mark[];
  /** The date whose daily game this is, as `2030-01-31`. */
  daily?: string;
}

/** What a move adds to a record's JSON: its text, with at most this much around it. */
export function sizeOfMove({ 1: move, 2: seat }: TimedMove): number {
  // Few moves hold anything that JSON escapes, and finding out is cheaper than writing it.
  const written = /[^\w ]/.test(move) ? JSON.stringify(move).length - 2 : move.length;
  return written + '[86400000,""],'.length + (seat === undefined ? 0 : ',7'.length);
}

export function badRecord(cause: string): ParlourError {
  return new ParlourError('bad-record', `This record cannot be read: ${cause}.`);
}

const isText = (value: unknown): value is string =>
  typeof value === 'string' && value.length <= LIMITS.text;

const isWithin = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

const isObject = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isDate = (value: unknown): boolean =>
  isText(value) && /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(value);

const TOO_LARGE = 'it is over 5 MB';

function parseJson(text: string): unknown {
  if (text.length > LIMITS.size) throw badRecord(TOO_LARGE);
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    throw badRecord('it is not complete JSON');
  }
}

/** Checks a list of moves, and gives a clean copy. `size` is what the rest of their record takes. */
export function readMoves(moves: TimedMove[], size = 0): TimedMove[] {
  if (moves.length > LIMITS.moves) throw badRecord('it has over 200,000 moves');
  let latest = 0;
  const copies = Array.from(moves, (entry, index) => {
    const sound =
      Array.isArray(entry) &&
      isWithin(entry[0], latest, LIMITS.time) &&
      isText(entry[1]) &&
      isWithin(entry[2] ?? 0, 0, LIMITS.seats - 1);
    if (!sound)
      throw badRecord(`move ${index + 1} is not [time, move] in order and within 24 hours`);
    latest = entry[0];
    size += sizeOfMove(entry);
    return timedMove(latest, entry[1], entry[2] ?? undefined);
  });
  if (size > LIMITS.size) throw badRecord(TOO_LARGE);
  return copies;
}

/** Checks the shape and size of a record, or of its JSON text, and gives a clean copy. */
export function readRecord(input: unknown): GameRecord {
  const given = (typeof input === 'string' ? parseJson(input) : input) as GameRecord;
  if (!isObject(given) || !('format' in given)) throw badRecord('it is not a game record');
  const { format, game, version, options = {}, seed, time, marks = [], daily } = given;
  if (format !== 1) {
    const newer = isWithin(format, 2, Infinity);
    throw badRecord(`its format is ${newer ? 'from a newer Parlour' : 'unknown'}`);
  }
  const fields = {
    game: isText(game),
    version: Number.isInteger(version),
    options: isObject(options),
    seed: isText(seed),
    moves: Array.isArray(given.moves),
    marks: Array.isArray(marks) && marks.length < 20 && marks.every(isText),
    daily: daily === undefined || isDate(daily),
  };
  for (const [field, sound] of Object.entries(fields))
    if (!sound) throw badRecord(`"${field}" is missing or wrong`);
  const moves = readMoves(given.moves, JSON.stringify(options).length);
  if (!isWithin(time, moves.at(-1)?.[0] ?? 0, LIMITS.time))
    throw badRecord('"time" must lie between the last move and 24 hours');
  return {
    format,
    game,
    version,
    options,
    seed,
    moves,
    time,
    marks: [...marks],
    ...(daily && { daily }),
  };
}
