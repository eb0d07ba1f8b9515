import { startNumbering, type Stores } from './databases.js';
import { Postgres } from './postgres.js';
import { Redis } from './redis.js';

/** A PostgreSQL and a Redis: for a whole run, or for tests that stop them. */
export class StoreServers {
  readonly postgres = new Postgres();
  readonly redis = new Redis();

  async start(): Promise<Stores> {
    await this.postgres.start();
    await this.redis.start();
    const stores = { postgres: this.postgres.url, redis: this.redis.url };
    await startNumbering(stores);
    return stores;
  }

  async stop(): Promise<void> {
    await Promise.all([this.postgres.stop(), this.redis.stop()]);
  }
}
