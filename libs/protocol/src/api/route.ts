import { LIMITS } from 'parlour/core';
import type * as v from 'valibot';
import type { Access } from './access.js';

export interface Route {
  about: string;
  access: Access;
  query?: v.GenericSchema;
  /** `bytes` is a file, as `application/octet-stream`. */
  body?: v.GenericSchema | 'bytes';
  /** Without one, the answer is 204. */
  answer?: v.GenericSchema | 'bytes';
  /** The largest body in bytes, if not `DEFAULT_LIMITS.size`. */
  size?: number;
  /** Requests a minute from one user, or from one address with nobody signed in. */
  rate?: number;
  /** Each kB of its body counts as one more request, since it is stored. */
  sizeCounts?: true;
  /** Other sites' pages may call it. It takes no cookie. */
  forSites?: true;
}

export const DEFAULT_LIMITS = { size: 16_000, rate: 3000 };

/** One feature's routes, by method and path under `/api/v1`. */
export type Routes = Record<string, Route>;

/** A record at its limit, with what goes around it. */
export const RECORD_SIZE = LIMITS.size + 500_000;
