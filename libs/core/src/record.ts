import { ParlourError } from './error.js';
import { LIMITS } from './limits.js';

/** A move, after the game time at which it was made. */
export type TimedMove = [ms: number, move: string];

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
export function sizeOfMove(move: string): number {
  // Few moves hold anything that JSON escapes, and finding out is cheaper than writing it.
  const written = /[^\w ]/.test(move) ? JSON.stringify(move).length - 2 : move.length;
  return written + '[86400000,""],'.length;
}

export function badRecord(cause: string): ParlourError {
  return new ParlourError('bad-record', `This record cannot be read: ${cause}.`);
}

function demand(holds: unknown, cause: string): asserts holds {
  if (!holds) throw badRecord(cause);
}

const isText = (value: unknown): value is string =>
  typeof value === 'string' && value.length <= LIMITS.text;

const isTime = (value: unknown, earliest: number): boolean =>
  Number.isInteger(value) && Number(value) >= earliest && Number(value) <= LIMITS.time;

const isObject = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const DATE = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;

const TOO_LARGE = 'it is over 5 MB';

function parseJson(text: string): unknown {
  demand(text.length <= LIMITS.size, TOO_LARGE);
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    throw badRecord('it is not complete JSON');
  }
}

/** Checks the shape and size of a record, or of its JSON text, and gives a clean copy. */
export function readRecord(input: unknown): GameRecord {
  const given = typeof input === 'string' ? parseJson(input) : input;
  demand(isObject(given) && 'format' in (given as object), 'it is not a game record');
  const {
    format,
    game,
    version,
    options = {},
    seed,
    moves,
    time,
    marks = [],
    daily,
  } = given as GameRecord;
  demand(
    format === 1,
    Number.isInteger(format) && format > 1
      ? 'its format is from a newer Parlour'
      : 'its format is unknown',
  );
  const fields = {
    game: isText(game),
    version: Number.isInteger(version),
    options: isObject(options),
    seed: isText(seed),
    moves: Array.isArray(moves),
    marks: Array.isArray(marks) && marks.length < 20 && marks.every(isText),
    daily: daily === undefined || (isText(daily) && DATE.test(daily)),
  };
  for (const [field, sound] of Object.entries(fields))
    demand(sound, `"${field}" is missing or wrong`);
  demand(moves.length <= LIMITS.moves, 'it has over 200,000 moves');

  let size = JSON.stringify(options).length;
  let latest = 0;
  const copies = Array.from(moves, (entry, index): TimedMove => {
    if (!(Array.isArray(entry) && isTime(entry[0], latest) && isText(entry[1]))) {
      throw badRecord(`move ${index + 1} is not [time, move] in order and within 24 hours`);
    }
    latest = entry[0];
    size += sizeOfMove(entry[1]);
    return [latest, entry[1]];
  });
  demand(size <= LIMITS.size, TOO_LARGE);
  demand(isTime(time, latest), '"time" must lie between the last move and 24 hours');
  return {
    format,
    game,
    version,
    options,
    seed,
    moves: copies,
    time,
    marks: [...marks],
    ...(daily && { daily }),
  };
}
