import type { Remote } from 'comlink';
import {
  ParlourError,
  phrase,
  type GameRecord,
  type GivenOptions,
  type Verdict,
} from 'parlour/core';
import { WorkerClient, type WorkerOptions } from 'parlour/sdk';
import { parseMessage, verdict } from '../messages.js';
import type { Checks } from './checker-worker.js';

const CHECK_TIMEOUT_MS = 20_000;

/** Long enough that a file of results is checked by one worker. */
const LINGER_MS = 200;

/**
 * Asks a game's rules, off the page's thread. Each question rejects with the code `no-rules` if they
 * do not run, and `timed-out` if they do not answer.
 */
export class RecordChecker {
  readonly #worker: WorkerClient<Checks>;

  constructor(start: WorkerOptions<Checks>['start']) {
    this.#worker = new WorkerClient({
      start,
      timeoutMs: CHECK_TIMEOUT_MS,
      attempts: 1,
      lingerMs: LINGER_MS,
    });
  }

  /** Rejects with the code `bad-record` for an illegal record. */
  readonly verify = async (record: GameRecord): Promise<Verdict> =>
    parseMessage(
      'verdict',
      verdict,
      await this.#ask('bad-record', (rules) => rules.verify(record)),
    );

  /** Rejects with the code `bad-option` if the rules do not take these options together. */
  checkOptions(options: GivenOptions): Promise<void> {
    return this.#ask('bad-option', (rules) => rules.checkOptions(options));
  }

  /** Whether these options and the record's seed deal its game. */
  dealsAlike(options: GivenOptions, record: GameRecord): Promise<boolean> {
    return this.#ask('bad-option', (rules) => rules.dealsAlike(options, record));
  }

  #ask<Answer>(
    refusal: string,
    question: (rules: Remote<Checks>) => Promise<Answer>,
  ): Promise<Answer> {
    return this.#worker.call(question).catch(({ code, message }: ParlourError) => {
      const cause = message.slice(0, 300);
      if (code === 'not-started')
        throw new ParlourError(
          'no-rules',
          phrase('The game’s rules did not run: {cause}', { cause }),
        );
      if (code === 'timed-out')
        throw new ParlourError(code, phrase('The game’s rules did not answer in time.'));
      throw new ParlourError(refusal, cause);
    });
  }
}
