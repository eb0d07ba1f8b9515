import { createApi, USER_HEADER, type Api } from '#protocol';
import { ParlourError } from 'parlour/core';
import { recall, remember } from '../dexie/database.js';
import { outside } from '../watch.js';
import type { CopyDatabase } from './copy.js';

const READ_WAIT_MS = 8000;

/** A screen asks several things in turn, so once one has had no answer the rest wait less. */
const SILENT_WAIT_MS = 1000;

/** The server, as whoever this device has signed in. A cookie that says otherwise gets nothing. */
export class Connection {
  readonly server: string;
  readonly #db: CopyDatabase;
  readonly #refusedSession: () => void;
  #silentUntil = 0;

  constructor(server: string, db: CopyDatabase, refusedSession: () => void) {
    this.server = server;
    this.#db = db;
    this.#refusedSession = refusedSession;
  }

  as(userId = 'nobody'): Api {
    return createApi(this.server, { [USER_HEADER]: userId });
  }

  /** For a query. One that is watched is asked again when the server's answer may have changed. */
  readonly read: Api = async (route, request) => {
    await recall(this.#db, 'revision');
    const api = this.as(await recall(this.#db, 'session'));
    if (request.signal) return outside(api(route, request).catch(this.#refused));
    const signal = AbortSignal.timeout(
      Date.now() < this.#silentUntil ? SILENT_WAIT_MS : READ_WAIT_MS,
    );
    signal.onabort = () => (this.#silentUntil = Date.now() + READ_WAIT_MS);
    const answer = api(route, { ...request, signal }).finally(() => (signal.onabort = null));
    return outside(answer.catch(this.#refused));
  };

  readonly write: Api = async (route, request) => {
    const api = this.as(await recall(this.#db, 'session'));
    // A change may have been made though its answer was lost.
    return api(route, request)
      .catch(this.#refused)
      .finally(() => this.changed());
  };

  changed(): Promise<unknown> {
    return remember(this.#db, 'revision', Math.random());
  }

  readonly #refused = (error: ParlourError): never => {
    if (error.code !== 'signed-out') throw error;
    this.#refusedSession();
    throw new ParlourError('forbidden', error.message, error.phrase);
  };
}

/** For a request that may take minutes. */
export const unhurried = (signal?: AbortSignal): AbortSignal =>
  signal ?? new AbortController().signal;

export const atMost = (work: Promise<void>, ms: number): Promise<void> =>
  Promise.race([work, new Promise<void>((resolve) => setTimeout(resolve, ms))]);
