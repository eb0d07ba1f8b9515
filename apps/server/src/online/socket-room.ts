import { Room as ColyseusRoom, type Client } from '@colyseus/core';
import { MESSAGE_TYPE, refusedAs, refusedBy, type Refused, type ServerMessage } from '#protocol';
import {
  Room,
  type AskReferee,
  type RoomChange,
  type RoomTimes,
  type StoredRoom,
  type Visitor,
} from '#rooms';
import type { FastifyBaseLogger } from 'fastify';
import { asParlourError, phrase } from 'parlour/core';
import { Connection, encode } from './connection.js';
import type { Journal, Writer } from './journal.js';

const CHECK_EVERY_MS = 5000;

/** Tells a client to connect again, to whichever process has the room then. */
const COME_AGAIN = 4001;

export interface Lease {
  id: string;
  stored: StoredRoom;
  referee: AskReferee;
  journal: Journal;
  times: RoomTimes;
  log: FastifyBaseLogger;
  /** Called once all that the room wrote is stored. */
  ended(): unknown;
}

/** A Colyseus room around a `Room`. It holds back what the room says until what the room did is stored. */
export class SocketRoom extends ColyseusRoom {
  override autoDispose = false;
  /** There is no shared state to patch. */
  override patchRate = 0;
  readonly #connections = new Map<number, Connection>();
  #lease!: Lease;
  #room!: Room;
  #writer!: Writer;
  /** Settles when the last write has. None while no write is under way. */
  #writing?: Promise<void>;
  #wrote = false;
  #checks?: NodeJS.Timeout;
  #closing?: Promise<void>;

  /** Colyseus copies the options that it is given, so they come by a function. */
  override onCreate({ lease }: { lease(): Lease }): void {
    const { id, stored, referee, times, log } = (this.#lease = lease());
    const { code, game } = stored.state;
    this.roomId = id;
    this.#writer = { code, lease: id, broken: false };
    this.#room = new Room(stored, {
      times,
      referee,
      store: (change) => this.#store(change),
      send: (members, message) => this.#send(members, message),
      failed: (error) =>
        log.error({ game, cause: asParlourError(error).message }, 'A room’s rules failed.'),
      done: () => void this.close(),
    });
    this.onMessage(MESSAGE_TYPE, (client, bytes: Buffer) => {
      const message = this.#connectionOf(client)?.take(bytes);
      if (message) this.#room.hear(client.auth.member, message);
    });
    this.#checks = setInterval(() => this.#check(), CHECK_EVERY_MS);
  }

  /** Called from any process. Gives the visitor's id, or why they have none; nothing if the room is closing. */
  async admit(visitor: Visitor, knownOnly?: Refused): Promise<number | Refused | null> {
    if (this.#closing) return null;
    const answer = await this.#room.admit(visitor, knownOnly).catch(refusedBy);
    await this.#writing;
    return this.#closing ? null : answer;
  }

  /** The newest connection has the seat, also before the last one's end is seen. */
  override onJoin(client: Client): void {
    const { member } = client.auth;
    if (this.#closing) return client.leave(COME_AGAIN);
    this.#connections
      .get(member)
      ?.end(
        refusedAs('elsewhere', phrase('This seat is now in another tab or on another device.')),
      );
    this.#connections.set(member, new Connection(client));
    this.#room.connect(member);
  }

  override onLeave(client: Client): void {
    if (!this.#connectionOf(client)) return;
    this.#connections.delete(client.auth.member);
    this.#room.disconnect(client.auth.member);
  }

  override onUncaughtException(error: Error): void {
    this.#lease.log.error({ cause: error.stack }, 'A room failed.');
    void this.close();
  }

  /** Leaves memory. Clients come again by themselves, and the room is rebuilt from the database. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    clearInterval(this.#checks);
    this.#room.close();
    await this.#writing;
    this.#writer.broken = true;
    await this.#lease.ended();
    await this.disconnect(COME_AGAIN);
  }

  #connectionOf(client: Client): Connection | undefined {
    const connection = this.#connections.get(client.auth.member);
    return connection?.client === client ? connection : undefined;
  }

  #store(change: RoomChange): void {
    const { journal, stored, log } = this.#lease;
    const settle = (owned: boolean): void => {
      if (this.#writing === writing) this.#writing = undefined;
      if (owned) return;
      this.#writer.broken = true;
      void this.close();
    };
    const writing: Promise<void> = journal(this.#writer, stored.state.rounds, change).then(
      settle,
      (error) => {
        if (!this.#closing) log.error({ cause: error.message }, 'A room could not be stored.');
        settle(false);
      },
    );
    this.#writing = writing;
    this.#wrote = true;
  }

  #send(members: number[], message: ServerMessage): void {
    const connections = members.flatMap((member) => this.#connections.get(member) ?? []);
    if (!connections.length) return;
    const bytes = encode(message);
    const deliver = (): void => {
      if (this.#writer.broken) return;
      for (const connection of connections) {
        if (message.type === 'closed') connection.end(message);
        else connection.send(bytes);
      }
    };
    if (this.#writing) void this.#writing.then(deliver);
    else queueMicrotask(deliver);
  }

  #check(): void {
    for (const connection of this.#connections.values()) connection.checkAlive();
    // A process that was taken for dead must find that out, also if nobody moves.
    if (!this.#wrote) this.#store({});
    this.#wrote = false;
  }
}
