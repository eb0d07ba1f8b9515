import { ParlourError, type Phrase } from 'parlour/core';

/** Rejects with the code `timed-out` if some work takes too long, and leaves no timer behind. */
export function withTimeout<Answer>(
  work: Answer | Promise<Answer>,
  ms: number,
  message: string | Phrase,
): Promise<Answer> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Answer>((resolve, reject) => {
    timer = setTimeout(() => reject(new ParlourError('timed-out', message)), ms);
    Promise.resolve(work).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
