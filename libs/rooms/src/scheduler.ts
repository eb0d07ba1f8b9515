import { TaskQueue } from 'parlour/core';

export type Cancel = () => void;

/** Runs a room's work one task at a time, whether a message or a timer asks for it. */
export class Scheduler {
  readonly #queue = new TaskQueue();
  readonly #timers = new Set<ReturnType<typeof setTimeout>>();
  readonly #failed: (error: unknown) => void;
  #stopped = false;

  constructor(failed: (error: unknown) => void) {
    this.#failed = failed;
  }

  /** For a task whose caller wants its answer, or its refusal. */
  ask<Answer>(task: () => Answer | Promise<Answer>): Promise<Answer> {
    return this.#queue.add(task);
  }

  run(task: () => unknown): void {
    void this.#queue.add(async () => {
      try {
        if (!this.#stopped) await task();
      } catch (error) {
        if (!this.#stopped) this.#failed(error);
      }
    });
  }

  /** Cancelling works until the task begins, also while it waits its turn. */
  after(ms: number, task: () => unknown): Cancel {
    let cancelled = this.#stopped;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      this.run(() => cancelled || task());
    }, Math.ceil(ms));
    this.#timers.add(timer);
    return () => {
      cancelled = true;
      clearTimeout(timer);
      this.#timers.delete(timer);
    };
  }

  stop(): void {
    this.#stopped = true;
    for (const timer of this.#timers) clearTimeout(timer);
  }
}
