import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { env as usersEnv } from './commands.js';

/** Where the test runner has put a copy of the command that starts sooner. */
export const QUICK_CLI_VARIABLE = 'PARLOUR_TEST_CLI';

const cli = (): string => process.env[QUICK_CLI_VARIABLE] ?? resolve('dist/lib/node/cli.js');

/** Node reads every extra certificate at each start, and a test server needs none. */
const withUsers = (env: Env): Env => ({ ...usersEnv, NODE_EXTRA_CA_CERTS: undefined, ...env });

export type Env = Record<string, string | undefined>;

/** Runs one of `parlour server`'s commands to its end. */
export function serverCommand(
  words: string[],
  env: Env,
): Promise<{ status: number; output: string }> {
  return new Promise((done) =>
    execFile(
      process.execPath,
      [cli(), 'server', ...words],
      { env: withUsers(env) },
      (error, out, err) => done({ status: error ? Number(error.code ?? 1) : 0, output: out + err }),
    ),
  );
}

/** One `parlour server`, as built in this checkout. It comes back on the port that it first got. */
export class ServerProcess {
  port = 0;
  /** All that it has printed, through every restart. */
  stdout = '';
  stderr = '';
  child!: ChildProcess;

  constructor(
    readonly env: Env,
    readonly flags: string[] = [],
  ) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  get running(): boolean {
    return this.child.exitCode === null && !this.child.signalCode;
  }

  start(): Promise<this> {
    const words = [cli(), 'server', '--port', String(this.port), ...this.flags];
    const child = (this.child = spawn(process.execPath, words, {
      env: withUsers(this.env),
    }));
    child.stderr.on('data', (text) => (this.stderr += text));
    return new Promise((started, failed) => {
      child.stdout.on('data', (text) => {
        this.stdout += text;
        const [, port] = /Parlour is at http:\S+:(\d+)/.exec(text) ?? [];
        if (port) started(Object.assign(this, { port: Number(port) }));
      });
      child.on('close', () => failed(new Error(`The server ended: ${this.stderr}`)));
    });
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (!this.running) return;
    const ended = once(this.child, 'close');
    this.child.kill(signal);
    await ended;
  }
}
