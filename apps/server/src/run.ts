import type { FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import { makeFirstAdmin, makeSetUpToken, needsAdmin } from './accounts/first-admin.js';
import { SignInTries } from './accounts/sign-in-tries.js';
import { createApp } from './app.js';
import { openDatabase } from './database/connect.js';
import { Games } from './games/games.js';
import { connectRedis } from './redis.js';
import type { Settings } from './settings.js';

/** How long requests that are under way get to finish. */
const STOP_WAIT_MS = 60_000;

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  const addressOf = (): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}/`;
  await app
    .listen({ host, port, listenTextResolver: () => `Parlour is at ${addressOf()}` })
    .catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE'
        ? new Error(`Port ${port} is in use. Choose another.`)
        : error;
    });
  return addressOf();
}

function stopOnSignal(app: FastifyInstance): void {
  function stop(): void {
    app.log.info('Finishing what is under way.');
    // A browser keeps its connection after its answer.
    setInterval(() => app.server.closeIdleConnections(), 100).unref();
    setTimeout(() => app.server.closeAllConnections(), STOP_WAIT_MS).unref();
    void app.close().then(() => process.exit());
  }
  process.once('SIGTERM', stop).once('SIGINT', stop);
}

/** Gives the server's address, with the token of its set-up link if it has no admin yet. */
export async function startServer(
  settings: Settings,
): Promise<{ address: string; token: string | false }> {
  const { redisUrl, adminPassword } = settings;
  const db = await openDatabase(settings);
  if (adminPassword && (await needsAdmin(db)))
    await makeFirstAdmin(db, adminPassword).catch(({ message }: Error) => {
      throw new Error(`PARLOUR_ADMIN_PASSWORD was not used. ${message}`);
    });
  const token = (await needsAdmin(db)) && (await makeSetUpToken(db));
  const redis = redisUrl ? await connectRedis(redisUrl) : undefined;
  const games = new Games(db, settings.portal);
  const app = await createApp({ settings, db, games, tries: new SignInTries(redis) });
  app.addHook('onClose', async () => {
    games.stop();
    redis?.disconnect();
    await db.destroy();
  });
  if (!settings.forDevelopment) stopOnSignal(app);
  return { address: await listen(app, settings), token };
}

export async function runServer(settings: Settings): Promise<void> {
  const { address, token } = await startServer(settings);
  // Apart from the log, which holds no secret.
  if (token)
    console.error(
      `To make the first admin, open ${settings.publicUrl ?? address}#/set-up/${token}`,
    );
}
