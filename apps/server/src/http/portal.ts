import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Serves the same build as a static host does. Only `games.json` differs: it tells the portal of the API. */
export async function addPortal(app: FastifyInstance, folder: string): Promise<void> {
  const catalogue = JSON.parse(readFileSync(join(folder, 'games.json'), 'utf8')) as object;
  app.get('/games.json', (_, reply) =>
    reply.header('cache-control', 'no-cache').send({ ...catalogue, api: true }),
  );
  await app.register(fastifyStatic, {
    root: folder,
    // So that other sites can load an embed as a module too.
    setHeaders: (reply) => void reply.header('access-control-allow-origin', '*'),
  });
}
