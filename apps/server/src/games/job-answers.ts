// A stranger's rules can answer anything, so each job's answer is checked.
import { date, integer, optionalPhrase, resultSchema, storableText } from '#protocol';
import { LIMITS, readRecord, type GameRecord } from 'parlour/core';
import * as v from 'valibot';
import type { Jobs } from './rules-jobs.js';

const number = v.pipe(v.number(), v.finite());
const some = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(most)) as v.GenericSchema<v.InferOutput<Item>[]>;
const seat = integer(0, LIMITS.seats - 1);
const options = v.record(v.string(), v.unknown());

const result = v.object({
  ...resultSchema.entries,
  ...v.entriesFromList(['board', 'label', 'unit'], storableText),
  unfinished: v.optional(storableText),
});

const record = v.custom<GameRecord>((given) => {
  try {
    return !!readRecord(given);
  } catch {
    return false;
  }
});

export const ANSWERS: Record<keyof Jobs, v.GenericSchema> = {
  verify: v.object({ result, over: v.boolean(), daily: v.optional(date) }),
  describe: v.object({
    layouts: v.pipe(
      some(
        v.object({
          seats: integer(1, LIMITS.seats),
          changes: options,
          label: storableText,
          labelPhrase: optionalPhrase,
        }),
        LIMITS.seats,
      ),
      v.minLength(1),
    ),
    bot: v.optional(storableText),
  }),
  deal: v.object({ record, shown: options, result, secret: v.boolean(), realTime: v.boolean() }),
  load: v.null(),
  forget: v.null(),
  step: v.nullable(
    v.object({
      played: integer(0, LIMITS.moves),
      refusal: v.optional(
        v.object({
          ok: v.literal(false),
          code: v.string(),
          message: v.string(),
          values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
        }),
      ),
      time: integer(0, LIMITS.time),
      due: v.nullable(number),
      status: v.object({
        turn: v.nullable(seat),
        waiting: v.optional(some(seat, LIMITS.seats)),
        scores: some(number, LIMITS.seats),
        over: v.boolean(),
      }),
      views: v.array(v.unknown()),
      alone: v.optional(
        v.object({
          result,
          progress: number,
          field: v.optional(some(v.pipe(v.string(), v.maxLength(40)), 40)),
        }),
      ),
    }),
  ),
  sumUp: v.nullable(v.object({ record, results: some(result, LIMITS.seats) })),
  think: some(storableText, 1000),
};
