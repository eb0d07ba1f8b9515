// What a game may say to its host. Whether or not it is trusted, only these shapes are stored.
import { resultSchema as result } from '#protocol';
import {
  LIMITS,
  ParlourError,
  phrase,
  readMoves,
  readRecord,
  type GameRecord,
  type TimedMove,
} from 'parlour/core';
import * as v from 'valibot';

/** For a game's settings, and again for its progress. */
export const LARGEST_KEPT = 100_000;

const text = v.pipe(v.string(), v.maxLength(LIMITS.text));
const score = v.pipe(v.number(), v.finite());
const date = v.pipe(v.string(), v.isoDate());

const record = v.pipe(
  v.unknown(),
  v.transform((given): GameRecord => {
    const read = readRecord(given);
    return { ...read, options: JSON.parse(JSON.stringify(read.options)) as GameRecord['options'] };
  }),
);

/** As plain JSON, so that a backup holds exactly what the database does. */
export const smallJson = v.pipe(
  v.unknown(),
  v.transform((given) => JSON.stringify(given) ?? 'null'),
  v.maxLength(LARGEST_KEPT, 'it is over 100 kB'),
  v.parseJson(),
);

export const slot = v.pipe(v.string(), v.maxLength(LIMITS.size));
export const round = v.object({ id: text, record, result: v.optional(result) });
export const newMoves = v.object({
  id: text,
  from: v.pipe(v.number(), v.integer()),
  moves: v.pipe(
    v.custom<TimedMove[]>(Array.isArray),
    v.transform((moves) => readMoves(moves)),
  ),
  time: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.time)),
});
export const settings = v.pipe(smallJson, v.record(text, v.unknown()));
export const changes = v.object({
  settings: v.optional(settings),
  progress: v.optional(smallJson),
});
export const ending = v.object({ score, record: v.optional(v.unknown()) });
export const verdict = v.object({ result, over: v.boolean(), daily: v.optional(date) });
export { record };

export function parseMessage<Schema extends v.GenericSchema>(
  what: string,
  schema: Schema,
  message: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, message, { abortEarly: true });
  if (success) return output;
  const where = v.getDotPath(issues[0]);
  const cause = `The game’s ${what} was refused${where ? ` at "${where}"` : ''}: ${issues[0].message.slice(0, 120)}.`;
  throw new ParlourError('bad-message', cause, phrase('This game has a fault. {cause}', { cause }));
}
