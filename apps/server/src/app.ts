import fastifyCookie from '@fastify/cookie';
import fastify, { LogController, type FastifyInstance } from 'fastify';
import { LIMITS, ParlourError, phrase } from 'parlour/core';
import { accountRoutes } from './accounts/routes.js';
import { assignmentRoutes } from './assignments/routes.js';
import { backupRoutes } from './backup/routes.js';
import { classListRoutes } from './class-lists/routes.js';
import { classRoutes } from './classes/routes.js';
import { checkDatabase } from './database/health.js';
import { addApi } from './http/api.js';
import { sendError } from './http/errors.js';
import { openApiDocument } from './http/openapi.js';
import { addPortal } from './http/portal.js';
import { leaderboardRoutes } from './leaderboards/routes.js';
import { Rooms } from './online/rooms.js';
import { onlineRoutes } from './online/routes.js';
import { playerDataRoutes } from './player-data/routes.js';
import { pluginRoutes } from './plugins/routes.js';
import { scoreRoutes } from './scores/routes.js';
import type { Services } from './services.js';
import { setRoutes } from './sets/routes.js';
import { siteRoutes } from './sites/routes.js';
import { userRoutes } from './users/routes.js';

/** Long enough for the largest upload on a slow line. */
const REQUEST_TIMEOUT_MS = 600_000;

/** A character takes up to nine in an address. */
const LONGEST_PARAMETER = 9 * LIMITS.text;

/** Valibot checks requests. Left to itself, Fastify would load two JSON Schema compilers at each start. */
function noCompiler(): never {
  throw new Error('A route’s schemas belong in the protocol’s table of routes.');
}

export async function createApp(services: Services): Promise<FastifyInstance> {
  const { db, settings } = services;
  const base = settings.publicUrl?.pathname ?? '/';
  const app = fastify({
    logger: { level: settings.forDevelopment ? 'error' : 'info' },
    logController: new LogController({ disableRequestLogging: true }),
    return503OnClosing: false,
    requestTimeout: REQUEST_TIMEOUT_MS,
    routerOptions: { maxParamLength: LONGEST_PARAMETER },
    // Only the nearest hop, since a client can write the rest of the header itself.
    trustProxy: settings.trustProxy && ((_, hop) => hop === 0),
    // A proxy may pass the sub-path on, or take it off.
    rewriteUrl: ({ url = '/' }) => (url.startsWith(base) ? url.slice(base.length - 1) : url),
    schemaController: {
      compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler },
    },
    frameworkErrors: sendError,
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new ParlourError('no-route', phrase('There is nothing at this address.'));
  });
  app.addHook('onRequest', (_, reply, done) => {
    void reply.header('x-content-type-options', 'nosniff');
    done();
  });
  await app.register(fastifyCookie);

  addApi(app, services, {
    ...accountRoutes(services),
    ...userRoutes(services),
    ...classRoutes(services),
    ...classListRoutes(services),
    ...playerDataRoutes(services),
    ...scoreRoutes(services),
    ...leaderboardRoutes(services),
    ...setRoutes(services),
    ...assignmentRoutes(services),
    ...pluginRoutes(services),
    ...siteRoutes(services),
    ...onlineRoutes(services, new Rooms(app, services)),
    ...backupRoutes(services),
  });
  const document = JSON.stringify(openApiDocument(settings.version, base));
  app.get('/api/openapi.json', (_, reply) => reply.type('application/json').send(document));
  app.get('/api/health', async (_, reply) => {
    await checkDatabase(db);
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
  if (base !== '/') app.get(base.slice(0, -1), (_, reply) => reply.redirect(base));
  if (settings.forDevelopment) app.get('/sw.js', (_, reply) => reply.status(404).send());
  await addPortal(app, settings.portal);
  return app;
}
