import { refusedBy } from '#protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ParlourError, phrase } from 'parlour/core';
import { isClash, isOutOfReach } from '../database/faults.js';

/** Any other refusal is a 400. */
const STATUSES: Record<string, number> = {
  'signed-out': 401,
  'wrong-credentials': 401,
  forbidden: 403,
  'wrong-origin': 403,
  'accounts-only': 403,
  'refereed-only': 403,
  removed: 403,
  gone: 404,
  'no-room': 404,
  'no-game': 404,
  'no-route': 404,
  conflict: 409,
  full: 409,
  'id-taken': 409,
  'last-admin': 409,
  'too-large': 413,
  'bad-media': 422,
  'bad-record': 422,
  'bad-result': 422,
  'rules-failed': 422,
  'timed-out': 422,
  wait: 429,
  'too-many': 429,
  'too-many-codes': 429,
  'server-error': 500,
  unavailable: 503,
};

/** A refusal whose code names a field, and whose cause is something that is there already. */
export class Taken extends ParlourError {}

const GONE = {
  file: phrase('That file does not exist, or no longer does.'),
  media: phrase('That picture or sound does not exist, or no longer does.'),
  plugin: phrase('That plugin does not exist, or no longer does.'),
  record: phrase('That game’s record does not exist, or no longer does.'),
  round: phrase('That saved game does not exist, or no longer does.'),
  user: phrase('That user does not exist, or no longer does.'),
};

export const gone = (what: keyof typeof GONE): ParlourError => new ParlourError('gone', GONE[what]);

function refusalOf(error: FastifyError, { routeOptions }: FastifyRequest): ParlourError {
  if (error instanceof ParlourError) return error;
  if (error.statusCode === 413)
    return new ParlourError(
      'too-large',
      phrase('The request is over {bytes, plural, one {# byte} other {# bytes}}.', {
        bytes: routeOptions.bodyLimit,
      }),
    );
  if (error.statusCode && error.statusCode < 500)
    return new ParlourError('bad-request', error.message.slice(0, 300));
  if (isOutOfReach(error))
    return new ParlourError(
      'unavailable',
      phrase('The server cannot use its database just now. Try again soon.'),
    );
  if (isClash(error))
    return new ParlourError(
      'conflict',
      phrase('Something else changed this at the same moment. Try again.'),
    );
  return new ParlourError(
    'server-error',
    phrase('Something went wrong on the server. Its log has the cause.'),
  );
}

/** Answers with `{ code, message, phrase }`. The log gets no address, header or body, since those hold secrets. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusedBy(refusalOf(error, request));
  const { code } = refusal;
  const status = error instanceof Taken ? 409 : (STATUSES[code] ?? 400);
  const entry = { route: `${request.method} ${request.routeOptions.url}`, status, code };
  if (status >= 500) request.log.error({ ...entry, cause: error.stack }, 'A request failed.');
  else if (code !== 'too-many' && code !== 'no-route')
    request.log.info(entry, 'A request was refused.');
  // Fastify would hang up on a body that it has not read, and its sender would never see this.
  void reply.removeHeader('connection').status(status).type('application/json').send(refusal);
}
