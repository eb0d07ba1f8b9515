import { isTransient } from '#protocol';
import { TaskQueue } from 'parlour/core';
import { recall, remember } from '../dexie/database.js';
import { watch } from '../watch.js';
import { Connection } from './connection.js';
import { whileSignedIn, type CopyDatabase, type Entry } from './copy.js';
import { pullPlugins } from './plugins.js';
import { fetchData, takeData } from './pull.js';
import { push } from './push.js';
import { leave } from './session.js';

/** A game in play changes its save at every move. */
const REST_MS = 1500;
const RETRY_MS = 5000;
const REFRESH_MS = 30_000;

export interface SyncListener {
  /** The server would not take something. */
  failed(error: unknown): void;
  /** The server has ended the session, as for a new password. */
  signedOut(): void;
}

/** Decides when to send and to fetch. One tab does so at a time. */
export class Sync {
  readonly connection: Connection;
  readonly #db: CopyDatabase;
  readonly #listener: SyncListener;
  readonly #queue = new TaskQueue();
  readonly #postponed = new Set<string>();
  readonly #running = new AbortController();
  /** The turn that has yet to begin. All who ask meanwhile share it, so that a slow network piles up none. */
  #next?: { fetches: boolean; done: Promise<void> };
  #resting = false;
  #wanted = false;

  constructor(server: string, db: CopyDatabase, listener: SyncListener) {
    this.connection = new Connection(server, db, () => void this.refresh());
    this.#db = db;
    this.#listener = listener;
  }

  /** Gives the first refresh. */
  start(): Promise<void> {
    const { signal } = this.#running;
    const db = this.#db;
    const retry = async (): Promise<unknown> => (await recall(db, 'stuck')) && this.#sendSoon();
    const timers = [
      setInterval(() => document.hidden || this.refresh(), REFRESH_MS),
      setInterval(() => retry().catch(() => {}), RETRY_MS),
    ];
    addEventListener('online', () => void this.refresh(), { signal });
    // A tab that is hidden may be about to close.
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? this.send() : this.refresh()),
      { signal },
    );
    // Not a count, which would miss a change to an entry that is there already.
    const unsent = async (): Promise<Entry[]> =>
      db.outbox.where({ userId: (await recall(db, 'session')) ?? '' }).toArray();
    const stopWatching = watch(
      unsent,
      ({ length }) => length && this.#sendSoon(),
      () => {},
    );
    signal.onabort = () => (timers.forEach(clearInterval), stopWatching());
    return this.refresh();
  }

  stop(): Promise<void> {
    this.#running.abort();
    return this.betweenTurns(async () => {});
  }

  /** Sends the outbox. It never rejects. */
  send(): Promise<void> {
    this.#next ??= {
      fetches: false,
      done: this.betweenTurns(() => {
        const { fetches } = this.#next!;
        this.#next = undefined;
        return this.#turn(fetches);
      }).catch(() => {}),
    };
    return this.#next.done;
  }

  /** Sends the outbox, and brings the copy up to date. It never rejects. */
  refresh(): Promise<void> {
    const done = this.send();
    this.#next!.fetches = true;
    return done;
  }

  /** As `send`, with the entries that wait for the next visit. */
  retry(): Promise<void> {
    this.#postponed.clear();
    return this.send();
  }

  /** Runs work while nothing is being sent or fetched. Plain http has no locks, so there other tabs may be. */
  betweenTurns<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    return this.#queue.add(() =>
      navigator.locks ? navigator.locks.request(`parlour.sync ${this.#db.name}`, work) : work(),
    );
  }

  async #turn(fetches: boolean): Promise<void> {
    if (this.#running.signal.aborted) return;
    const db = this.#db;
    const userId = (await recall(db, 'session')) ?? '';
    const api = this.connection.as(userId || undefined);
    const hadScores = await db.outbox
      .where({ userId })
      .filter(({ kind }) => kind === 'score')
      .count();
    // Every write wakes the queries that have read it.
    const setStuck = async (stuck: boolean): Promise<unknown> =>
      stuck !== !!(await recall(db, 'stuck')) &&
      whileSignedIn(db, userId, () => remember(db, 'stuck', stuck));
    try {
      if (userId)
        await setStuck(
          await push(api, db, userId, {
            postponed: this.#postponed,
            failed: this.#listener.failed,
          }),
        );
      if (userId && fetches) {
        const data = await fetchData(api, db, userId);
        await whileSignedIn(db, userId, () => takeData(db, data));
      }
      if (fetches) await pullPlugins(api, db);
    } catch (error) {
      if ((error as { code?: string }).code === 'signed-out') return this.#endSession(userId);
      if ((await setStuck(true)) && !isTransient(error)) this.#listener.failed(error);
    }
    if (fetches || hadScores) await this.connection.changed();
  }

  async #endSession(userId: string): Promise<void> {
    if ((await recall(this.#db, 'session')) !== userId) return;
    await leave(this.#db, userId);
    this.#listener.signedOut();
  }

  #sendSoon(): void {
    this.#wanted = this.#resting;
    if (this.#resting) return;
    this.#resting = true;
    void this.send().then(() =>
      setTimeout(() => {
        this.#resting = false;
        if (this.#wanted) this.#sendSoon();
      }, REST_MS),
    );
  }
}
