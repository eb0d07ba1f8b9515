import structuredClone from '@ungap/structured-clone';
import { jobRunner } from './rules-jobs.js';

/** Gives QuickJS what rules may count on and it lacks, and the jobs. */
export function serve(): void {
  Object.assign(globalThis, { structuredClone, jobRunner });
}
