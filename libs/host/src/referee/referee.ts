import type { Verdict } from '#store';
import { wrap, type Remote } from 'comlink';
import { ParlourError, type GameRecord, type GivenOptions } from 'parlour/core';
import { inTime } from '../in-time.js';
import { parseMessage, verdict } from '../messages.js';
import type { Judge } from './judge.js';
import type { JudgeThread } from './threads.js';

const PATIENCE = 20_000;

/** Long enough that a file of results is checked by one worker. */
const LINGER = 200;

/** Asks a game's rules, off the page's thread. Its worker runs only while there are questions. */
export class Referee {
  readonly #start: () => Promise<JudgeThread>;
  #running?: { thread: JudgeThread; judge: Remote<Judge> };
  #queue: Promise<unknown> = Promise.resolve();
  #idle?: ReturnType<typeof setTimeout>;

  constructor(start: () => Promise<JudgeThread>) {
    this.#start = start;
  }

  /** Rejects with the code `bad-record` for an illegal record, and `no-rules` if the rules do not run. */
  readonly verify = async (record: GameRecord): Promise<Verdict> =>
    parseMessage(
      'verdict',
      verdict,
      await this.#ask('bad-record', (judge) => judge.verify(record)),
    );

  /** Rejects with the code `bad-option` if the rules do not take these options together. */
  checkOptions(options: GivenOptions): Promise<void> {
    return this.#ask('bad-option', (judge) => judge.checkOptions(options));
  }

  #ask<Answer>(code: string, question: (judge: Remote<Judge>) => Promise<Answer>): Promise<Answer> {
    const answer = this.#queue.then(async () => {
      clearTimeout(this.#idle);
      try {
        if (!this.#running) await this.#begin();
        return await this.#inTime(question(this.#running!.judge));
      } catch (error) {
        throw error instanceof ParlourError
          ? error
          : new ParlourError(code, String((error as Error)?.message).slice(0, 300));
      } finally {
        this.#idle = setTimeout(() => this.#stop(), LINGER);
      }
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  async #begin(): Promise<void> {
    try {
      const thread = await this.#start();
      this.#running = { thread, judge: wrap<Judge>(thread.endpoint) };
      await this.#inTime(Promise.race([this.#running.judge.ping(), thread.failed]));
    } catch (error) {
      this.#stop();
      throw new ParlourError(
        'no-rules',
        `The game’s rules did not run: ${String((error as Error)?.message).slice(0, 300)}`,
      );
    }
  }

  #inTime<Answer>(work: Promise<Answer>): Promise<Answer> {
    return inTime(work, PATIENCE, 'The game’s rules did not answer in time.', () => this.#stop());
  }

  #stop(): void {
    this.#running?.thread.stop();
    this.#running = undefined;
  }
}
