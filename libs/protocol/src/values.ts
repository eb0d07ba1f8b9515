import { LIMITS, type Phrase } from 'parlour/core';
import * as v from 'valibot';
import { readPhrase } from './read-phrase.js';

/** How much of a long job is done, from 0 to 1. */
export type Progress = (done: number) => void;

export const text = v.pipe(v.string(), v.maxLength(LIMITS.text));
export const number = v.pipe(v.number(), v.finite());
export const date = v.pipe(v.string(), v.isoDate());

export const phraseSchema = v.custom<Phrase>((given) => !!readPhrase(given));

/** A bad one is dropped, and the English beside it stands. */
export const optionalPhrase = v.fallback(v.optional(phraseSchema), undefined);
