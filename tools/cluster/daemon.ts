import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Launch {
  command: string[];
  /** What it prints once it takes connections. */
  ready: RegExp;
  /** Ends it at once, with any processes of its own. */
  signal: NodeJS.Signals;
  user?: Pick<SpawnOptions, 'uid' | 'gid'>;
}

const PORT_TRIES = 5;

const living = new Set<Daemon>();

// A test that throws must leave no server behind.
process.on('exit', () => living.forEach((daemon) => daemon.abandon()));

/** A server program in a temporary folder. After `halt`, it comes back on the same port. */
export abstract class Daemon {
  readonly folder = mkdtempSync(join(tmpdir(), 'parlour-cluster-'));
  #child?: ChildProcess;
  #launch?: Launch;

  constructor() {
    living.add(this);
  }

  /** Picks its ports, and says how to run it. */
  protected abstract prepare(): Promise<Launch>;

  async start(): Promise<this> {
    for (let tries = 1; ; tries++) {
      this.#launch = await this.prepare();
      try {
        await this.resume();
        return this;
      } catch (error) {
        // Another program can take a port between its picking and its use.
        if (tries === PORT_TRIES || !/already in use/.test(String(error))) throw error;
      }
    }
  }

  resume(): Promise<void> {
    const { command, ready, user } = this.#launch!;
    const [program, ...words] = command;
    const child = spawn(program, words, { cwd: this.folder, stdio: 'pipe', ...user });
    this.#child = child;
    let output = '';
    return new Promise((started, failed) => {
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => {
          output = output.slice(-4000) + text;
          if (ready.test(output)) started();
        });
      child.on('error', failed);
      child.on('close', () => failed(new Error(`${program} ended: ${output}`)));
    });
  }

  async halt(signal = this.#launch?.signal): Promise<void> {
    if (this.#child?.kill(signal)) await once(this.#child, 'close');
  }

  async stop(): Promise<void> {
    await this.halt();
    this.abandon();
  }

  /** `stop`, for where nothing can wait. */
  abandon(): void {
    living.delete(this);
    this.#child?.kill(this.#launch?.signal);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
