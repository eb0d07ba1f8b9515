import { matchMaker, Server, type Presence } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ROOM_LIMITS } from '#protocol';
import type { FastifyBaseLogger } from 'fastify';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { SocketRoom } from './socket-room.js';

export { matchMaker };
export const ROOM_TYPE = 'parlour';

const RETRY_MS = 500;

export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

type Shared = Pick<NonNullable<ConstructorParameters<typeof Server>[0]>, 'presence' | 'driver'>;

/** Colyseus leaves many commands unawaited. So while Redis is away they wait, where a failure would end the process. */
async function sharedThrough(url: string): Promise<Shared> {
  const [{ RedisPresence }, { RedisDriver }, { Redis }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
    import('ioredis'),
  ]);
  const { host, port, username, password, db, tls } = new Redis(url, { lazyConnect: true }).options;
  const options = {
    host,
    port,
    username,
    password,
    db,
    tls: tls as object | undefined,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  };
  const [presence, driver] = [new RedisPresence(options), new RedisDriver(options)];
  // Unheard, each failed try would be printed.
  for (const part of [...Object.values(presence), ...Object.values(driver)])
    part.on?.('error', () => {});
  return { presence: presence as Presence, driver };
}

/** Starts Colyseus with no port or route of its own. Gives the function that takes its sockets. */
export async function startColyseus(
  redisUrl: string | undefined,
  log: FastifyBaseLogger,
): Promise<Upgrade> {
  // Colyseus loads PM2's agent for two gauges. The agent would patch `http` and swallow errors, unless one is there.
  Object.assign(globalThis, { [Symbol.for('@pm2/io')]: { metric() {} } });
  // Each room pings its own clients, so that they are not all pinged at one instant.
  const transport = new WebSocketTransport({
    noServer: true,
    pingInterval: 0,
    maxPayload: ROOM_LIMITS.message,
  });
  const ignore = (): void => {};
  const note = (cause: unknown): void =>
    log.info({ cause: String(cause).split('\n')[0] }, 'A socket was refused.');
  const server = new Server({
    ...(redisUrl && (await sharedThrough(redisUrl))),
    transport,
    gracefullyShutdown: false,
    greet: false,
    logger: { debug: ignore, info: ignore, trace: ignore, warn: note, error: note },
  });
  server.define(ROOM_TYPE, SocketRoom);
  // The database says which process has a room, so Colyseus need not ask after the others.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();
  const { wss } = transport as unknown as {
    wss: { handleUpgrade(...given: unknown[]): void; emit(...given: unknown[]): void };
  };
  return (request, socket, head) =>
    wss.handleUpgrade(request, socket, head, (client: unknown) =>
      wss.emit('connection', client, request),
    );
}
