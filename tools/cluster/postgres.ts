import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Daemon, type Launch } from './daemon.js';
import { freePort } from './free-port.js';
import { pathOf } from './programs.js';

/** PostgreSQL refuses to run as root. */
function ordinaryUser(): Launch['user'] {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export class Postgres extends Daemon {
  url = '';
  /** Without one, anyone on this computer could run commands as its user. */
  readonly #password = randomBytes(16).toString('hex');
  readonly #user = ordinaryUser();

  async #create(): Promise<void> {
    const initdb = pathOf('initdb');
    const passwordFile = join(this.folder, 'password');
    writeFileSync(passwordFile, this.#password, { mode: 0o644 });
    if (this.#user) chownSync(this.folder, this.#user.uid!, this.#user.gid!);
    // Most real databases sort by a language's rules, where SQLite sorts by bytes.
    const hasIcu = execFileSync(initdb, ['--help']).includes('--icu-locale');
    await promisify(execFile)(
      initdb,
      [
        ...['--pgdata=data', '--username=parlour', '--auth=password', `--pwfile=${passwordFile}`],
        ...['--encoding=UTF8', '--locale=C', '--no-sync'],
        ...(hasIcu ? ['--locale-provider=icu', '--icu-locale=en'] : []),
      ],
      { cwd: this.folder, ...this.#user },
    );
  }

  protected async prepare(): Promise<Launch> {
    if (!existsSync(join(this.folder, 'data'))) await this.#create();
    const port = await freePort();
    this.url = `postgres://parlour:${this.#password}@127.0.0.1:${port}/postgres`;
    return {
      command: [
        join(dirname(realpathSync(pathOf('initdb'))), 'postgres'),
        ...['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '--unix_socket_directories='],
        // Tests end processes, and never cut the power.
        '--fsync=off',
      ],
      ready: /ready to accept connections/,
      signal: 'SIGQUIT',
      user: this.#user,
    };
  }
}
