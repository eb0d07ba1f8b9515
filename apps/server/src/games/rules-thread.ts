import { errorOf, optionalPhrase } from '#protocol';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ensure, LIMITS, ParlourError, phrase } from 'parlour/core';
import { ANSWERS } from './job-answers.js';
import type { Jobs } from './rules-jobs.js';
import type { RulesScript } from './rules-worker.js';
import * as v from 'valibot';

/** The build puts it beside this file. */
const WORKER = join(import.meta.dirname, 'rules-worker.js');

const IDLE_MS = 60_000;
const LONGEST_QUEUE = 2000;
const HEAP_MB = 512;

/** Only these are refused when many wait. A room has few jobs at a time, and a refusal would end its game. */
const ASKED_BY_REQUESTS: (keyof Jobs)[] = ['verify', 'describe'];

/** These are the fault of what was asked, and not of the rules. */
const REFUSALS = ['bad-record', 'bad-option'];

const outcome = v.pipe(
  v.string(),
  v.maxLength(2 * LIMITS.size),
  v.parseJson(),
  v.union([
    v.object({
      code: v.pipe(v.string(), v.maxLength(100)),
      message: v.pipe(v.string(), v.maxLength(300)),
      phrase: optionalPhrase,
    }),
    v.object({ answer: v.unknown() }),
  ]),
);

const failed = (cause: string): ParlourError =>
  new ParlourError(
    'rules-failed',
    phrase('The game’s rules failed: {cause}', { cause: cause.slice(0, 300) }),
  );

interface Job {
  name: keyof Jobs;
  request: string;
  timeMs: number;
  resolve(answer: unknown): void;
  reject(error: ParlourError): void;
}

/** Runs a game's rules in a worker. Rules that hang or crash cost the one job: the rest go to a new worker. */
export class RulesThread {
  readonly #rules: RulesScript;
  readonly #jobs: Job[] = [];
  #worker?: Worker;
  #ready = false;
  #timer?: NodeJS.Timeout;

  constructor(rules: RulesScript) {
    this.#rules = rules;
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    given: Parameters<Jobs[Name]>,
    timeMs: number,
  ): Promise<ReturnType<Jobs[Name]>> {
    ensure(
      !ASKED_BY_REQUESTS.includes(name) || this.#jobs.length < LONGEST_QUEUE,
      phrase('Too many games wait to be checked. Try again soon.'),
      'unavailable',
    );
    const request = JSON.stringify([name, ...given]);
    return new Promise((resolve, reject) => {
      this.#jobs.push({ name, request, timeMs, resolve: resolve as Job['resolve'], reject });
      if (!this.#worker) return this.#start();
      this.#worker.postMessage(request);
      if (this.#ready && this.#jobs.length === 1) this.#watch();
    });
  }

  stop(): void {
    clearTimeout(this.#timer);
    void this.#worker?.removeAllListeners('message').terminate();
    this.#worker = undefined;
    this.#ready = false;
  }

  #start(): void {
    const worker = (this.#worker = new Worker(WORKER, {
      workerData: this.#rules,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      // What it prints would break the log's lines.
      stdout: true,
      stderr: true,
    }));
    worker.on('error', (error) => {
      if (worker === this.#worker) this.#failFirst(failed(error?.message || 'out of memory'));
    });
    // Starting is no part of a job's time.
    worker.once('message', () => {
      worker.on('message', (answer) => this.#answer(answer));
      this.#ready = true;
      this.#watch();
    });
    for (const { request } of this.#jobs) worker.postMessage(request);
  }

  #answer(text: unknown): void {
    const [{ name, resolve, reject }] = this.#jobs;
    const { success, output } = v.safeParse(outcome, text);
    if (success && 'code' in output) {
      if (!REFUSALS.includes(output.code)) return this.#failFirst(failed(output.message));
      reject(errorOf(output));
    } else {
      const answer = success && 'answer' in output && v.safeParse(ANSWERS[name], output.answer);
      const wanted = name === 'verify' ? 'a board and a score' : 'what their contract says';
      if (!answer || !answer.success)
        return this.#failFirst(failed(`their result is not ${wanted}.`));
      resolve(answer.output);
    }
    this.#jobs.shift();
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#timer);
    const [first] = this.#jobs;
    const late = (): void =>
      this.#failFirst(
        new ParlourError('timed-out', phrase('The game’s rules did not answer in time.')),
      );
    this.#timer = first ? setTimeout(late, first.timeMs) : setTimeout(() => this.stop(), IDLE_MS);
  }

  #failFirst(error: ParlourError): void {
    this.stop();
    this.#jobs.shift()?.reject(error);
    if (this.#jobs.length) this.#start();
  }
}
