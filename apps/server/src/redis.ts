import type { Redis } from 'ioredis';

const COMMAND_TIMEOUT_MS = 2000;
const RETRY_MS = 500;

/** While Redis is away, commands fail at once, and the connection is tried again and again. */
export async function connectRedis(url: string): Promise<Redis> {
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_TIMEOUT_MS,
    retryStrategy: () => RETRY_MS,
  });
  let cause = '';
  redis.on('error', ({ message }) => (cause = message));
  await redis.connect().catch(() => {
    redis.disconnect();
    throw new Error(`Redis cannot be reached. ${cause}`);
  });
  return redis;
}
