import { ClientState, Protocol, type Client } from '@colyseus/core';
import {
  clientMessage,
  MESSAGE_TYPE,
  RateLimit,
  refusedAs,
  type ClientMessage,
  type Refused,
  type ServerMessage,
} from '#protocol';
import { phrase } from 'parlour/core';
import * as v from 'valibot';

/** Messages at once, and then each second. A list of moves and a request for the whole match count as several. */
const RATE = { burst: 200, perSecond: 50, aMove: 0.2, aSync: 10 };

/** Bytes to one client. A small request can ask for a whole match, with its pictures. */
const SENT = { burst: 40_000_000, perSecond: 500_000 };

/** A client that has not taken this much is not reading. */
const MOST_UNSENT = 16_000_000;

const UNREADABLE = refusedAs('bad-message', phrase('The room cannot read what was sent.'));

/** What Colyseus's `ref` is, with this transport. */
interface Socket {
  bufferedAmount: number;
  on(event: 'message' | 'pong', listener: (data: Buffer) => void): void;
  ping(): void;
  terminate(): void;
}

export const encode = (message: ServerMessage): Buffer => Buffer.from(JSON.stringify(message));

function costOf(message: ClientMessage): number {
  if (message.type === 'moves') return 1 + message.moves.length * RATE.aMove;
  return message.type === 'sync' || message.type === 'replay' ? RATE.aSync : 1;
}

function read(bytes: Buffer): ClientMessage | undefined {
  try {
    return v.parse(clientMessage, JSON.parse(bytes.toString()), { abortEarly: true });
  } catch {
    return undefined;
  }
}

/** One client's socket, with the checks on all that it sends. */
export class Connection {
  readonly client: Client;
  readonly #socket: Socket;
  readonly #rate = new RateLimit(RATE.burst, RATE.perSecond);
  readonly #sent = new RateLimit(SENT.burst, SENT.perSecond);
  /** The rounds of `checkAlive` since anything came. */
  #silences = 0;

  constructor(client: Client) {
    this.client = client;
    this.#socket = client.ref as unknown as Socket;
    this.#socket.on('pong', () => (this.#silences = 0));
    // Ahead of Colyseus's listener, whose decoders trust the lengths that a frame states.
    this.#socket.on('message', (frame) => this.#checkFrame(frame));
  }

  /** Gives the message, or ends the connection with the cause. */
  take(bytes: Buffer): ClientMessage | undefined {
    const message = read(bytes);
    if (!message) this.end(UNREADABLE);
    else if (!this.#rate.spend(costOf(message) - 1)) this.#flooded();
    else return message;
  }

  send(bytes: Buffer): void {
    if (this.client.state === ClientState.LEAVING) return;
    if (this.#socket.bufferedAmount > MOST_UNSENT) this.#socket.terminate();
    else if (this.#sent.spend(bytes.length)) this.client.sendBytes(MESSAGE_TYPE, bytes);
    else this.#flooded();
  }

  /** Tells the client why, and that it is not to come back unasked. */
  end(why: Refused): void {
    const { client } = this;
    if (client.state === ClientState.LEAVING) return;
    client.state = ClientState.LEAVING;
    client.sendBytes(MESSAGE_TYPE, encode({ type: 'closed', ...why }));
    client.leave();
  }

  /** Called every few seconds. A browser answers a ping also while its page's timers sleep. */
  checkAlive(): void {
    if (++this.#silences > 3) this.#socket.terminate();
    else if (this.#silences > 1) this.#socket.ping();
  }

  #checkFrame([kind, type]: Buffer): void {
    this.#silences = 0;
    const expected =
      (kind === Protocol.ROOM_DATA_BYTES && type === MESSAGE_TYPE) ||
      kind === Protocol.JOIN_ROOM ||
      kind === Protocol.LEAVE_ROOM;
    if (!expected) this.end(UNREADABLE);
    else if (!this.#rate.spend()) this.#flooded();
  }

  #flooded(): void {
    this.end(refusedAs('flood', phrase('Too many messages were sent at once.')));
  }
}
