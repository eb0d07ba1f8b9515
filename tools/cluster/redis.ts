import { randomBytes } from 'node:crypto';
import { Daemon, type Launch } from './daemon.js';
import { freePort } from './free-port.js';
import { pathOf } from './programs.js';

/** One for each server that a run starts. */
const DATABASES = 1000;

export class Redis extends Daemon {
  url = '';

  protected async prepare(): Promise<Launch> {
    const [port, password] = [await freePort(), randomBytes(16).toString('hex')];
    this.url = `redis://:${password}@127.0.0.1:${port}`;
    return {
      command: [
        pathOf('redis-server'),
        ...['--bind', '127.0.0.1', '--port', String(port), '--requirepass', password],
        ...['--databases', String(DATABASES), '--save', ''],
      ],
      ready: /Ready to accept connections/,
      signal: 'SIGKILL',
    };
  }
}
