import { wrap, type Remote } from 'comlink';
import { asParlourError, ParlourError, phrase, TaskQueue } from 'parlour/core';
import { startOnPage, startWorker, type Program, type Thread } from './threads.js';
import { withTimeout } from './timeout.js';

/** How long a worker has to start where the page's thread can stand in for it. */
const START_TIMEOUT_MS = 3000;

export type WorkerTask<Api, Answer> = (api: Remote<Api>) => Promise<Answer>;

export interface WorkerOptions<Api> {
  /** `failed` is for the worker's uncaught errors. */
  start(failed: (message: string) => void): Thread | Promise<Thread>;
  /** Used where `start` fails. Without it, a call then rejects with the code `not-started`. */
  fallback?(): Thread;
  timeoutMs: number;
  /** How often a call that gets no answer is tried, each time on a new worker and for longer. */
  attempts: number;
  /** How long a worker that is not kept waits for another call. */
  lingerMs?: number;
  /** Brings a new worker up to date before it takes a call. */
  restore?: WorkerTask<Api, unknown>;
}

/** A program in a worker, or on the page's thread where the page forbids workers. */
export function programOptions<Api>(
  program: Program,
  timeoutMs: number,
  restore?: WorkerTask<Api, unknown>,
): WorkerOptions<Api> {
  return {
    start: (failed) => startWorker(`(${program})(self)`, failed),
    fallback: () => startOnPage(program),
    timeoutMs,
    attempts: 4,
    restore,
  };
}

/**
 * Calls into a worker, one call at a time, such that every call settles. It needs timeouts for
 * that: comlink waits for ever on a worker that is gone, and an ended worker fires no event.
 */
export class WorkerClient<Api extends { ping(): unknown }> {
  readonly #options: WorkerOptions<Api>;
  readonly #queue = new TaskQueue();
  #thread?: Thread;
  #api?: Remote<Api>;
  #abandonCall?: (error: Error) => void;
  #calls = 0;
  #kept = false;
  #lingering?: ReturnType<typeof setTimeout>;

  constructor(options: WorkerOptions<Api>) {
    this.#options = options;
  }

  /** Whether the worker stays between calls. It starts with the first call either way. */
  keep(kept: boolean): void {
    this.#kept = kept;
    if (!kept && !this.#calls) this.#stop();
  }

  /** Rejects with a `ParlourError`: the worker's own, or one with the code `timed-out`. */
  call<Answer>(task: WorkerTask<Api, Answer>): Promise<Answer> {
    this.#calls++;
    clearTimeout(this.#lingering);
    return this.#queue
      .add(() => this.#attempt(task, 1))
      .finally(() => {
        if (--this.#calls || this.#kept) return;
        const { lingerMs } = this.#options;
        if (lingerMs) this.#lingering = setTimeout(() => this.keep(this.#kept), lingerMs);
        else this.#stop();
      });
  }

  async #attempt<Answer>(task: WorkerTask<Api, Answer>, attempt: number): Promise<Answer> {
    const { timeoutMs, attempts, restore } = this.#options;
    const ms = timeoutMs * attempt ** 2;
    try {
      if (!this.#api) {
        await this.#start();
        await this.#watch(restore?.(this.#api!), ms);
      }
      return await this.#watch(task(this.#api!), ms);
    } catch (thrown) {
      const error = asParlourError(thrown);
      // Bad input leaves the worker sound. Anything else may have left it half changed.
      if (!error.code.startsWith('bad-')) this.#stop();
      if (error.code !== 'timed-out' || attempt === attempts) throw error;
      return this.#attempt(task, attempt + 1);
    }
  }

  async #start(): Promise<void> {
    const { start, fallback, timeoutMs } = this.#options;
    const use = (thread: Thread): Remote<{ ping(): unknown }> => {
      this.#thread = thread;
      return (this.#api = wrap<Api>(thread.endpoint)) as Remote<{ ping(): unknown }>;
    };
    try {
      const thread = await start((message) =>
        this.#abandonCall?.(new ParlourError('timed-out', message)),
      );
      await this.#watch(use(thread).ping(), fallback ? START_TIMEOUT_MS : timeoutMs);
    } catch (error) {
      // A page's policy shows as a throw in one browser, and as a later error or silence in another.
      this.#stop();
      if (!fallback) throw new ParlourError('not-started', asParlourError(error).message);
      use(fallback());
    }
  }

  #watch<Answer>(work: Answer | Promise<Answer>, ms: number): Promise<Answer> {
    const call = new Promise<Answer>((resolve, reject) => {
      this.#abandonCall = reject;
      Promise.resolve(work).then(resolve, reject);
    });
    return withTimeout(call, ms, phrase('The game stopped answering.'));
  }

  #stop(): void {
    this.#thread?.stop();
    this.#thread = this.#api = undefined;
  }
}
