import { ParlourError, phrase } from 'parlour/core';
import { errorOf } from '../refused.js';
import type { Params, Part, RouteName } from './routes.js';

/** With this header a request is refused unless the session is that user's. */
export const USER_HEADER = 'parlour-user';

/** Holds the end of the portal's session token. */
export const ERASABLE_COOKIE = 'parlour_session_end';

/** Longer than the server's slowest check of a record. A large body gets a slow line's time on top. */
const TIMEOUT_MS = 30_000;
const BYTES_A_MS = 20;

export type Request<Name extends RouteName> = Params<Name> & {
  query?: Part<Name, 'query', 'input'>;
  body?: Part<Name, 'body', 'input'>;
  /** In place of the usual time limit, for a request that may take long. */
  signal?: AbortSignal;
};

/** Rejects with the server's code, message and phrase, or with `offline` where no answer came. */
export type Api = <Name extends RouteName>(
  route: Name,
  request: Request<Name>,
) => Promise<Part<Name, 'answer'>>;

const offline = (): never => {
  throw new ParlourError('offline', phrase('The server cannot be reached. Check the connection.'));
};

/** Whether a request failed for a cause that will pass, so that it is worth sending again. */
export const isTransient = (error: unknown): boolean =>
  ['offline', 'unavailable', 'too-many', 'server-error'].includes(
    (error as { code?: string }).code!,
  );

/** A typed client for the server at this address. */
export function createApi(server: string, headers: Record<string, string> = {}): Api {
  return async (route, { query, body, signal, ...params }) => {
    const [method, pattern] = route.split(' ');
    const path = pattern.replace(/:(\w+)/g, (_, name: string) =>
      encodeURIComponent(params[name as never]),
    );
    const url = new URL(`${server.replace(/\/+$/, '')}/api/v1${path}`);
    for (const [name, value] of Object.entries(query ?? {}))
      if (value !== undefined) url.searchParams.set(name, String(value));
    const isFile = body instanceof Blob;
    const json = isFile ? '' : (JSON.stringify(body) ?? '');
    const response = await fetch(url, {
      method,
      signal: signal ?? AbortSignal.timeout(TIMEOUT_MS + Math.ceil(json.length / BYTES_A_MS)),
      cache: 'no-store',
      headers: {
        ...headers,
        ...(body && { 'content-type': `application/${isFile ? 'octet-stream' : 'json'}` }),
      },
      body: isFile ? body : json || undefined,
    }).catch(offline);
    if (response.status === 204) return undefined;
    const type = response.headers.get('content-type') ?? '';
    if (response.ok && type.includes('octet-stream')) return response.blob().catch(offline);
    // Only a proxy or a network's sign-in page answers with anything but JSON.
    if (response.status === 413 && !type.includes('json'))
      throw new ParlourError(
        'proxy-limit',
        phrase('This is larger than the server’s proxy allows.'),
      );
    const answer = await response.json().catch(offline);
    if (response.ok) return answer;
    throw answer?.code ? errorOf(answer) : offline();
  };
}
