import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A way to a port on this machine that can be slowed, cut or silenced, as a player's network can. */
export class SlowLine {
  /** Each way. */
  delayMs = 0;
  /** Up to this much more, by chance. */
  jitterMs = 0;
  /** With a closing slash. */
  url = '';
  /** Hears all that comes back from the port. */
  tap?: (bytes: Buffer) => void;
  #state: 'up' | 'cut' | 'silent' = 'up';
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true }, (near) => this.#accept(near));
  readonly #port: number;

  constructor(port: number) {
    this.#port = port;
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
    return this;
  }

  /** Ends every connection, and refuses new ones. */
  cut(): void {
    this.#state = 'cut';
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Loses all that is sent, and tells neither end. */
  silence(): void {
    this.#state = 'silent';
  }

  mend(): void {
    // A stream that has lost bytes is of no more use.
    if (this.#state === 'silent') this.cut();
    this.#state = 'up';
  }

  stop(): void {
    this.cut();
    this.#server.close();
  }

  #accept(near: Socket): void {
    if (this.#state === 'cut') return void near.destroy();
    const far = connect({ port: this.#port, host: '127.0.0.1', noDelay: true });
    this.#carry(near, far);
    this.#carry(
      far.on('data', (bytes) => this.tap?.(bytes)),
      near,
    );
  }

  #carry(from: Socket, to: Socket): void {
    let last: Promise<unknown> = Promise.resolve();
    // What was sent first arrives first, however long each part takes.
    const later = (pass: () => unknown): void => {
      if (this.#state === 'silent') return;
      const wait = this.delayMs + Math.random() * this.jitterMs;
      const due = wait && new Promise((resolve) => setTimeout(resolve, wait));
      last = Promise.all([last, due]).then(pass);
    };
    this.#sockets.add(from);
    from.on('error', () => {});
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => (this.#sockets.delete(from), later(() => to.end())));
  }
}
