import { wrap, type Remote } from 'comlink';
import type { Engine } from './engine.js';
import { startOnPage, startWorker, type Program, type Thread } from './threads.js';

const START_PATIENCE = 3000;
const ATTEMPTS = 4;
const LOST = new Error('The game stopped answering.');

type Task<Api, Answer> = (api: Remote<Api>) => Promise<Answer>;

/**
 * Calls into a worker, one at a time and in order, such that every call settles.
 *
 * comlink waits for ever on a worker that is gone, and an ended worker fires no event. So a call
 * that outlasts its patience is tried again, more patiently, on a new worker.
 */
export class Link<Api extends { ping(): void } = Engine> {
  readonly #program: Program;
  readonly #patience: number;
  readonly #restore?: Task<Api, unknown>;
  #thread?: Thread;
  #api?: Remote<Api>;
  #queue: Promise<unknown> = Promise.resolve();
  #giveUp?: () => void;
  #calls = 0;
  #kept = false;

  /** `restore` brings a new worker up to date before it takes a call. */
  constructor(program: Program, patience: number, restore?: Task<Api, unknown>) {
    this.#program = program;
    this.#patience = patience;
    this.#restore = restore;
  }

  /** Whether the worker stays between calls. It starts with the first call either way. */
  keep(kept: boolean): void {
    this.#kept = kept;
    if (!kept && !this.#calls) this.#stop();
  }

  call<Answer>(task: Task<Api, Answer>): Promise<Answer> {
    this.#calls++;
    const answer = this.#queue
      .then(() => this.#attempt(task, 1))
      .finally(() => {
        this.#calls--;
        this.keep(this.#kept);
      });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  async #attempt<Answer>(task: Task<Api, Answer>, attempt: number): Promise<Answer> {
    const patience = this.#patience * attempt ** 2;
    try {
      if (!this.#api) {
        await this.#start();
        await this.#watch(this.#restore?.(this.#api!), patience);
      }
      return await this.#watch(task(this.#api!), patience);
    } catch (error) {
      // Bad input leaves the worker sound. Anything else may have left it half changed.
      if ((error as Error).name !== 'ParlourError') this.#stop();
      if (error !== LOST || attempt === ATTEMPTS) throw error;
      return this.#attempt(task, attempt + 1);
    }
  }

  async #start(): Promise<void> {
    const use = (thread: Thread): Remote<Api> =>
      (this.#api = wrap<Api>((this.#thread = thread).endpoint));
    try {
      const api = use(startWorker(this.#program, () => this.#giveUp?.())) as Remote<{
        ping(): void;
      }>;
      await this.#watch(api.ping(), START_PATIENCE);
    } catch {
      // A page's policy shows as a throw in one browser, and as a later error or silence in another.
      this.#stop();
      use(startOnPage(this.#program));
    }
  }

  #watch<Answer>(work: Answer | Promise<Answer>, patience: number): Promise<Answer> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Answer>((resolve, reject) => {
      timer = setTimeout((this.#giveUp = () => reject(LOST)), patience);
      Promise.resolve(work).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }

  #stop(): void {
    this.#thread?.stop();
    this.#thread = this.#api = undefined;
  }
}
