import { LIMITS } from 'parlour/core';
import * as v from 'valibot';

/** How much of a long job is done, from 0 to 1. */
export type Progress = (done: number) => void;

export const text = v.pipe(v.string(), v.maxLength(LIMITS.text));
export const number = v.pipe(v.number(), v.finite());
export const date = v.pipe(v.string(), v.isoDate());
