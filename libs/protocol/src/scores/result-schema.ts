import * as v from 'valibot';
import { number, text } from '../values.js';

/** A `Result`, as a game reports it and as it is stored until its check. */
export const resultSchema = v.object({
  board: text,
  label: text,
  order: v.picklist(['high', 'low']),
  unit: text,
  score: number,
  rankable: v.boolean(),
  unfinished: v.optional(text),
});
