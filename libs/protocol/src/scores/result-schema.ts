import { LIMITS } from 'parlour/core';
import * as v from 'valibot';
import { number, optionalPhrase, text } from '../values.js';

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.moves));

export const reportSchema = v.object({
  set: text,
  items: v.pipe(
    v.array(
      v.object({
        item: text,
        name: text,
        right: count,
        wrong: count,
        confusedWith: v.optional(v.array(text)),
      }),
    ),
    v.maxLength(LIMITS.items),
  ),
  practice: v.optional(v.boolean()),
});

/** A `Result`, as a game reports it and as it is stored until its check. */
export const resultSchema = v.object({
  board: text,
  label: text,
  labelPhrase: optionalPhrase,
  order: v.picklist(['high', 'low']),
  unit: text,
  score: number,
  rankable: v.boolean(),
  dailyVariant: v.fallback(v.optional(text), undefined),
  unfinished: v.optional(text),
  unfinishedPhrase: optionalPhrase,
  // An earlier game's result could hold anything under this name.
  report: v.fallback(v.optional(reportSchema), undefined),
});
