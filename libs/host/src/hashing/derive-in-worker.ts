import type { Derive } from '#store';
import { programOptions, WorkerClient } from 'parlour/sdk';
import type { Hasher } from './hasher.js';
import program from './hasher.js?program';

/** In script, 600,000 rounds take seconds on a fast machine and far longer on a school's. */
const HASH_TIMEOUT_MS = 120_000;

/** The same hash as `crypto.subtle` gives, for plain http, where there is none. */
export const deriveInWorker: Derive = (password, salt, rounds) =>
  new WorkerClient(programOptions<Hasher>(program, HASH_TIMEOUT_MS)).call((hasher) =>
    hasher.derive(password, salt, rounds),
  );
