type Scheduler = (callback: (...given: unknown[]) => void, ...rest: unknown[]) => number;

const SCHEDULERS = [
  ['setTimeout', 'clearTimeout'],
  ['setInterval', 'clearInterval'],
  ['requestAnimationFrame', 'cancelAnimationFrame'],
];

/** Follows what the page starts from now on. Gives the way to ask which kinds are still running. */
export function watchLeftovers(): () => string[] {
  const running = new Map<unknown, string>();
  const page = globalThis as unknown as Record<string, unknown>;
  for (const [start, stop] of SCHEDULERS) {
    const [schedule, cancel] = [page[start] as Scheduler, page[stop] as (id: number) => void];
    // Timeouts and intervals share their ids, and either function clears either.
    const keyOf = (id: number): string => `${start.slice(0, 3)} ${id}`;
    page[start] = ((callback, ...rest) => {
      const id = schedule(
        (...given) => {
          if (start !== 'setInterval') running.delete(keyOf(id));
          callback(...given);
        },
        ...rest,
      );
      running.set(keyOf(id), start);
      return id;
    }) satisfies Scheduler;
    page[stop] = (id: number): void => {
      running.delete(keyOf(id));
      cancel(id);
    };
  }
  globalThis.Worker = class extends Worker {
    constructor(...given: ConstructorParameters<typeof Worker>) {
      super(...given);
      running.set(this, 'a Worker');
    }
    override terminate(): void {
      running.delete(this);
      super.terminate();
    }
  };
  return () => [...new Set(running.values())];
}
