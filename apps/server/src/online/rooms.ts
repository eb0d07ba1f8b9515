import { errorOf, type Refused, type Reservation } from '#protocol';
import { ROOM_TIMES, type Visitor } from '#rooms';
import type { FastifyInstance } from 'fastify';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import type { Duplex } from 'node:stream';
import { ensure, ParlourError, phrase, randomSeed } from 'parlour/core';
import type { Services } from '../services.js';
import type { Upgrade } from './colyseus.js';
import { createJournal, type Journal } from './journal.js';
import { relay, RELAYED } from './relay.js';
import type { SocketRoom, Lease } from './socket-room.js';
import { changeOwner, findRoom, NO_OWNER, readRoom, type Owner } from './stored-rooms.js';

const MOST_ROOMS = 10_000;
const ENTER_TIMEOUT_MS = 8000;

/** How often an owner that is alive may leave a visitor unanswered before it loses the room. */
const MOST_SILENCES = 2;

type Colyseus = typeof import('./colyseus.js') & { upgrade: Upgrade };

const unavailable = (): ParlourError =>
  new ParlourError(
    'unavailable',
    phrase('The server cannot reach that room just now. Try again soon.'),
  );

/**
 * Finds each room's process, or takes the room into this one. Taking a room is always safe: the
 * database names one owner, and refuses the writes of any other.
 */
export class Rooms {
  readonly #app: FastifyInstance;
  readonly #services: Services;
  readonly #journal: Journal;
  /** By lease, from the moment that each is claimed. */
  readonly #own = new Map<string, Promise<SocketRoom | undefined>>();
  readonly #sockets = new Set<Duplex>();
  /** Loaded with the first room, since a server may never have one. */
  #colyseus?: Promise<Colyseus>;
  #stopping = false;

  constructor(app: FastifyInstance, services: Services) {
    this.#app = app;
    this.#services = services;
    this.#journal = createJournal(services.db);
    app.server.on('upgrade', (request, socket, head) => {
      this.#sockets.add(
        socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket)),
      );
      this.#upgrade(request, socket, head).catch(() => socket.destroy());
    });
    app.addHook('preClose', () => this.#stop());
  }

  /** Admits a visitor to a room that exists, and gives what their socket needs. */
  enter(code: string, visitor: Visitor, knownOnly?: Refused): Promise<Reservation> {
    return new Promise((resolve, reject) => {
      const late = AbortSignal.timeout(ENTER_TIMEOUT_MS);
      const timer = setTimeout(() => reject(unavailable()), ENTER_TIMEOUT_MS);
      this.#enter(code, visitor, knownOnly, late)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  async #enter(
    code: string,
    visitor: Visitor,
    knownOnly: Refused | undefined,
    late: AbortSignal,
  ): Promise<Reservation> {
    const { matchMaker, ROOM_TYPE } = await (this.#colyseus ??= this.#start());
    const silent: (string | null)[] = [];
    while (!late.aborted && !this.#stopping) {
      const owner = await findRoom(this.#services.db, code);
      ensure(owner, phrase('That room has closed.'), 'no-room');
      const silences = silent.filter((lease) => lease === owner.lease).length;
      if (silences >= MOST_SILENCES || !(await this.#isAlive(owner))) {
        await this.#take(code, owner.lease, owner.game);
        continue;
      }
      const room = { name: ROOM_TYPE, roomId: owner.lease!, processId: owner.process! };
      const member = await matchMaker
        .remoteRoomCall<number | Refused | null>(room.roomId, 'admit', [visitor, knownOnly])
        .catch(() => null);
      if (typeof member === 'object' && member) throw errorOf(member);
      const reserved =
        member &&
        (await matchMaker.reserveSeatFor(room as never, {}, { member }).catch(() => null));
      if (reserved) return { room, sessionId: reserved.sessionId };
      silent.push(owner.lease);
    }
    throw unavailable();
  }

  /** A process that has ended listens to Redis no more, from that instant. */
  async #isAlive({ lease, process }: Owner): Promise<boolean> {
    const { matchMaker } = await this.#colyseus!;
    if (!lease) return false;
    if (process === matchMaker.processId) return !!(await this.#own.get(lease));
    return (await matchMaker.presence.channels(`p:${process}`)).length > 0;
  }

  async #take(code: string, seen: Owner['lease'], game: string): Promise<void> {
    ensure(
      this.#own.size < MOST_ROOMS,
      phrase('The server has no space for another room. Try again soon.'),
      'unavailable',
    );
    const lease = randomSeed();
    const opening = this.#open(code, seen, lease, game);
    this.#own.set(
      lease,
      opening.catch(() => undefined),
    );
    if (!(await this.#own.get(lease))) this.#own.delete(lease);
    await opening;
  }

  /** Gives nothing if another visitor's process was quicker. */
  async #open(
    code: string,
    seen: Owner['lease'],
    id: string,
    game: string,
  ): Promise<SocketRoom | undefined> {
    const { db, games, settings } = this.#services;
    const { matchMaker, ROOM_TYPE } = await this.#colyseus!;
    const referee = await (await games.find(game)).referee();
    const owner = { lease: id, process: matchMaker.processId, address: this.#address };
    if (!(await changeOwner(db, code, seen, owner))) return undefined;
    const lease: Lease = {
      ...{ id, referee, journal: this.#journal, log: this.#app.log },
      stored: await readRoom(db, code),
      times: { ...ROOM_TIMES, ...settings.roomTimes },
      ended: () => (this.#own.delete(id), changeOwner(db, code, id, NO_OWNER).catch(() => {})),
    };
    await matchMaker.handleCreateRoom(ROOM_TYPE, { lease: () => lease });
    return matchMaker.getLocalRoomById(id) as SocketRoom;
  }

  get #address(): string {
    const { address, family, port } = this.#app.server.address() as AddressInfo;
    const host = ['0.0.0.0', '::'].includes(address)
      ? hostname()
      : family === 'IPv6'
        ? `[${address}]`
        : address;
    return this.#services.settings.peerAddress ?? `${host}:${port}`;
  }

  async #start(): Promise<Colyseus> {
    const colyseus = await import('./colyseus.js');
    return {
      ...colyseus,
      upgrade: await colyseus.startColyseus(this.#services.settings.redisUrl, this.#app.log),
    };
  }

  async #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const [, lease = ''] = /\/rooms\/[\w-]+\/(\w+)\?/.exec(request.url!) ?? [];
    if (this.#own.has(lease)) return (await this.#colyseus!).upgrade(request, socket, head);
    const owner = await this.#services.db
      .selectFrom('rooms')
      .select('address')
      .where('lease', '=', lease)
      .executeTakeFirst();
    if (owner && !request.headers[RELAYED]) relay(request, socket, head, owner.address!);
    else socket.end('HTTP/1.1 404 Not Found\r\nconnection: close\r\n\r\n');
  }

  async #stop(): Promise<void> {
    this.#stopping = true;
    await Promise.all([...this.#own.values()].map(async (room) => (await room)?.close()));
    for (const socket of this.#sockets) socket.destroy();
  }
}
