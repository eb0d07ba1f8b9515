import { Dexie, liveQuery } from 'dexie';

/** Runs a query of a store now and whenever what it read changes, in any tab. Gives the way to stop. */
export function watch<Answer>(
  query: () => Promise<Answer>,
  next: (answer: Answer) => void,
  error: (error: unknown) => void,
): () => void {
  if (!Dexie.dependencies.indexedDB) {
    // A live query would never run, where the query itself fails with the cause.
    Promise.resolve().then(query).then(next, error);
    return () => {};
  }
  const subscription = liveQuery(async () => {
    try {
      return { answer: await query() };
    } catch (cause) {
      // Dexie keeps some failures to itself, such as a closed database, and a screen would wait for ever.
      return { cause };
    }
  }).subscribe({
    next: (outcome) => ('cause' in outcome ? error(outcome.cause) : next(outcome.answer)),
    error,
  });
  return () => subscription.unsubscribe();
}

/** Inside a watched query, work outside the database must be awaited through this, or what is read after it is not followed. */
export const outside = <Answer>(work: Promise<Answer>): Promise<Answer> =>
  Dexie.Promise.resolve(work);
