import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newDatabases, runsStores, type Stores } from '../../cluster/databases.js';
import { Nginx } from '../../cluster/nginx.js';
import { serverCommand, ServerProcess, type Env } from './server-process.js';

export const ADMIN_PASSWORD = 'the admin’s own';

/** How often a test of crashes kills the server. The soak asks for more. */
export const KILLS = Number(process.env.KILLS ?? 8);

/** Whether this is `npm run test:cluster`. */
export const IN_CLUSTER = !!runsStores();

/**
 * A server on a new database, as its tests see it: one process on SQLite, or in a cluster two
 * behind nginx, on PostgreSQL and Redis.
 */
export class TestServer {
  /** With a closing slash. */
  url = '';
  processes: ServerProcess[] = [];
  readonly folder = mkdtempSync(join(tmpdir(), 'parlour-server-'));
  readonly env: Env;
  readonly #stores?: Stores;
  #nginx?: Nginx;

  constructor(env: Env = {}, stores = runsStores()) {
    this.#stores = stores;
    this.env = {
      PARLOUR_DATA: join(this.folder, 'data'),
      PARLOUR_ADMIN_PASSWORD: ADMIN_PASSWORD,
      ...env,
    };
  }

  async start(): Promise<this> {
    if (this.#stores) return this.#startCluster(this.#stores);
    this.processes = [new ServerProcess(this.env)];
    await this.resume();
    this.url = this.processes[0].url;
    return this;
  }

  async #startCluster(stores: Stores): Promise<this> {
    const { postgres, redis } = await newDatabases(stores);
    Object.assign(this.env, { PARLOUR_DATABASE_URL: postgres, PARLOUR_REDIS_URL: redis });
    this.processes = [0, 1].map(() => new ServerProcess(this.env, ['--trust-proxy']));
    await this.resume();
    this.#nginx = new Nginx({ ports: this.processes.map(({ port }) => port) });
    this.url = (await this.#nginx.start()).url;
    return this;
  }

  /** Ends every process, until `resume`. */
  async halt(): Promise<void> {
    await Promise.all(this.processes.map((process) => process.stop()));
  }

  async resume(): Promise<void> {
    await Promise.all(this.processes.map((process) => process.start()));
  }

  /** Runs `backup`, `restore` or `reset-password` on its database. */
  command(...words: string[]): ReturnType<typeof serverCommand> {
    return serverCommand(words, this.env);
  }

  async stop(): Promise<void> {
    await Promise.all(this.processes.map((process) => process.stop('SIGKILL')));
    await this.#nginx?.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
