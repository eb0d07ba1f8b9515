import {
  DEFAULT_LIMITS,
  phraseOfIssue,
  ROUTES,
  USER_HEADER,
  type Route,
  type RouteName,
} from '#protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ensure, ParlourError, phrase } from 'parlour/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { bearerOf, tokenOf, userOfSession } from '../accounts/sessions.js';
import type { Tables } from '../database/tables.js';
import type { Services } from '../services.js';
import { checkAccess } from './guard.js';
import type { AllHandlers, Call } from './handlers.js';
import { checkOrigin } from './origin.js';
import * as v from 'valibot';

declare module 'fastify' {
  interface FastifyRequest {
    user?: Tables['users'];
    /** The characters of its JSON. */
    size: number;
    admittedAt: number;
  }
}

const ADMISSION_MS = 500;

/** Whatever is downloaded may be a stranger's, and must never run as a page of this origin. */
const DOWNLOAD_HEADERS = {
  'content-type': 'application/octet-stream',
  'content-disposition': 'attachment',
  'content-security-policy': "sandbox; default-src 'none'",
};

/** Sites' routes take no cookie and check the origin themselves, so any page may read their answers. */
const SITE_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'content-type',
  'access-control-max-age': '86400',
};

function parse(what: string, schema: Route['body'], given: unknown): unknown {
  if (!schema) return undefined;
  if (schema === 'bytes') {
    ensure(Buffer.isBuffer(given), 'Send the file as application/octet-stream.', 'bad-request');
    return given;
  }
  const { success, output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const place = v.getDotPath(issue)?.slice(0, 100);
  // A message about a type would repeat the value, which may be a password.
  const fault =
    issue.input === undefined
      ? 'It is missing'
      : issue.kind === 'schema'
        ? `It must be ${issue.expected}`
        : issue.message.slice(0, 200);
  const cause = `The ${what} is wrong${place ? ` at "${place}"` : ''}. ${fault}.`;
  throw new ParlourError(
    'bad-request',
    cause,
    phraseOfIssue(issue) ?? phrase('The server cannot use this request. {cause}', { cause }),
  );
}

function addRoute(
  app: FastifyInstance,
  { db, settings }: Services,
  name: RouteName,
  handle: (call: Call<RouteName>) => Promise<unknown>,
): void {
  const route: Route = ROUTES[name];
  const [method, path] = name.split(' ');
  const { access, forSites, size, rate } = { ...DEFAULT_LIMITS, ...route };
  const limiter = new RateLimiterMemory({ points: rate, duration: 60 });

  async function admit(request: FastifyRequest): Promise<void> {
    const user = access.visitor ? undefined : await userOfSession(db, tokenOf(request));
    // Another tab may have signed someone else in since this request was made up.
    request.user = (request.headers[USER_HEADER] ?? user?.id) === user?.id ? user : undefined;
    request.admittedAt = Date.now();
  }

  async function charge(request: FastifyRequest, reply: FastifyReply, cost: number): Promise<void> {
    await limiter.consume(request.user?.id ?? request.ip, cost).catch(({ msBeforeNext }) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      void reply.header('retry-after', seconds);
      throw new ParlourError(
        'too-many',
        phrase(
          'Too many requests. Try again in {seconds, plural, one {# second} other {# seconds}}.',
          { seconds },
        ),
      );
    });
  }

  /** A body that is too large is refused as that. */
  const costOf = (bytes: number): number =>
    route.sizeCounts && bytes <= size ? Math.floor(bytes / 1000) : 0;

  /** Comes before the body is read, so that a refusal costs little. */
  async function onRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const params = request.params as Record<string, string>;
    void reply.header('cache-control', 'no-store');
    if (forSites) void reply.headers(SITE_HEADERS);
    else if (method !== 'GET' && !bearerOf(request)) checkOrigin(request, settings.publicUrl);
    ensure(!Object.values(params).join().includes('\0'), 'The address holds a NUL.', 'bad-request');
    await admit(request);
    await charge(request, reply, 1 + costOf(Number(request.headers['content-length'] ?? 0)));
    await checkAccess(db, access, request.user, params);
  }

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (!request.headers['content-length'] && costOf(request.size))
      await charge(request, reply, costOf(request.size));
    // A body can be held back until after its sender has lost their rights.
    if (Date.now() - request.admittedAt > ADMISSION_MS) {
      await admit(request);
      await checkAccess(db, access, request.user, request.params as object);
    }
    const answer = await handle({
      params: request.params,
      query: parse('query', route.query, request.query),
      body: parse('body', route.body, request.body),
      user: request.user,
      request,
      reply,
    } as Call<RouteName>);
    if (route.answer === 'bytes') void reply.headers(DOWNLOAD_HEADERS);
    return route.answer ? reply.send(answer) : reply.status(204).send();
  }

  const url = `/api/v1${path}`;
  app.route({ method, url, bodyLimit: size, onRequest, handler });
  if (forSites && method === 'POST')
    app.options(url, (_, reply) => reply.status(204).headers(SITE_HEADERS).send());
}

/** Serves every route of the protocol's table, behind the checks that the table gives it. */
export function addApi(app: FastifyInstance, services: Services, handlers: AllHandlers): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app
    .decorateRequest('user')
    .decorateRequest('size', 0)
    .decorateRequest('admittedAt', 0)
    .removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, text, done) => {
    request.size = text.length;
    return text ? parseJson(request, text as string, done) : done(null);
  });
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, bytes, done) =>
    done(null, bytes),
  );
  for (const name of Object.keys(ROUTES) as RouteName[])
    addRoute(app, services, name, handlers[name] as never);
}
