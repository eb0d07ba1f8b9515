import { tooManyTries, waitAfter, wrongCredentials } from '#protocol';
import type { Redis } from 'ioredis';
import { ParlourError, phrase, TaskQueue } from 'parlour/core';
import {
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import { hashOf } from '../hashes.js';

const FAILURES_KEPT_SECONDS = 3600;

const unavailable = (): never => {
  throw new ParlourError(
    'unavailable',
    phrase('Nobody can sign in just now, since the server cannot reach Redis. Try again soon.'),
  );
};

/** Slows down an account whose password is being guessed, and no other. With Redis, in every process alike. */
export class SignInTries {
  readonly #counts: RateLimiterAbstract;
  /** An account's tries are judged in turn, so that many at once cannot dodge the wait. */
  readonly #queues = new Map<string, { queue: TaskQueue; length: number }>();

  constructor(redis?: Redis) {
    const options = { keyPrefix: 'parlour', points: 1, duration: FAILURES_KEPT_SECONDS };
    this.#counts = redis
      ? new RateLimiterRedis({ ...options, storeClient: redis })
      : new RateLimiterMemory(options);
  }

  /** Gives what `check` finds. Where that is nothing, the password was wrong. */
  async judge<Found>(key: string, check: () => Promise<Found | undefined>): Promise<Found> {
    const turns = this.#queues.get(key) ?? { queue: new TaskQueue(), length: 0 };
    this.#queues.set(key, turns);
    turns.length++;
    return turns.queue
      .add(() => this.#judge(key, check))
      .finally(() => --turns.length || this.#queues.delete(key));
  }

  async #judge<Found>(key: string, check: () => Promise<Found | undefined>): Promise<Found> {
    const [failures, waiting] = ['failures', 'wait'].map((kind) => `${kind} ${hashOf(key)}`);
    const { msBeforeNext = 0 } = (await this.#counts.get(waiting).catch(unavailable)) ?? {};
    if (msBeforeNext > 0) throw tooManyTries(msBeforeNext);
    const found = await check();
    if (found) {
      await this.#counts.delete(failures).catch(unavailable);
      return found;
    }
    const wait = waitAfter(
      (await this.#counts.penalty(failures).catch(unavailable)).consumedPoints,
    );
    if (wait) await this.#counts.block(waiting, wait / 1000).catch(unavailable);
    throw wrongCredentials(wait);
  }
}
