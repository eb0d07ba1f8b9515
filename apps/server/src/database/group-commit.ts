import { setImmediate, setTimeout } from 'node:timers/promises';

interface Waiting<Item, Answer> {
  item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

interface Grouping<Item> {
  largest?: number;
  /** The least time from one commit's start to the next, unless a whole group waits. */
  gapMs?: number;
  /** Called for an item that failed for good, before any later item is written. */
  givenUp?(item: Item): void;
}

/**
 * Writes items that come together in one transaction, since waiting for the disk costs more than
 * the rows do. `write` gives an answer for each item, and must be all or nothing.
 */
export function groupCommit<Item, Answer>(
  write: (items: Item[]) => Promise<Answer[]>,
  /** Whether one item may have caused this failure, so that the others are worth trying alone. */
  mayBeOneItemsFault: (error: unknown) => boolean,
  { largest = 100, gapMs = 0, givenUp }: Grouping<Item> = {},
): (item: Item) => Promise<Answer> {
  const waiting: Waiting<Item, Answer>[] = [];
  let running = false;
  let lastAt = -Infinity;

  async function commit(group: Waiting<Item, Answer>[]): Promise<void> {
    try {
      const answers = await write(group.map(({ item }) => item));
      group.forEach(({ resolve }, at) => resolve(answers[at]));
    } catch (error) {
      if (group.length > 1 && mayBeOneItemsFault(error))
        for (const one of group) await commit([one]);
      else
        for (const { item, reject } of group) {
          givenUp?.(item);
          reject(error);
        }
    }
  }

  async function run(): Promise<void> {
    running = true;
    while (waiting.length) {
      const wait = lastAt + gapMs - performance.now();
      await (wait >= 1 && waiting.length < largest ? setTimeout(wait) : setImmediate());
      lastAt = performance.now();
      await commit(waiting.splice(0, largest));
    }
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!running) void run();
    });
}
