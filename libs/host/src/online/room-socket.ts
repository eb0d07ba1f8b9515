// The only user of the Colyseus client, so that it is loaded only by someone who goes online.
import {
  MESSAGE_TYPE,
  refusedAs,
  type ClientMessage,
  type Reservation,
  type ServerMessage,
} from '#protocol';
import { Client, type SeatReservation } from 'colyseus.js';
import { ParlourError, phrase } from 'parlour/core';

const CONNECT_TIMEOUT_MS = 8000;

/** After this long with nothing from the server it is asked, and after as long again it is given up. */
const SILENCE_MS = 4000;

const TOO_LARGE = 1009;

export interface RoomSocket {
  send(message: ClientMessage): void;
  /** Asks now whether the line is alive, as after a sleep. */
  probe(): void;
  close(): void;
}

export interface SocketListener {
  heard(message: ServerMessage): void;
  /** Not called after `close`. */
  lost(): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export async function openSocket(
  server: string,
  reservation: Reservation,
  listener: SocketListener,
): Promise<RoomSocket> {
  const joining = new Client(server.replace(/\/*$/, '/rooms')).consumeSeatReservation(
    reservation as unknown as SeatReservation,
  );
  const room = await new Promise<Awaited<typeof joining>>((resolve, reject) => {
    const fail = (): void =>
      reject(
        new ParlourError(
          'offline',
          phrase('The room cannot be reached. This network may not allow WebSockets.'),
        ),
      );
    const late = setTimeout(() => {
      fail();
      joining.then(({ connection }) => connection.close(), fail);
    }, CONNECT_TIMEOUT_MS);
    joining.then(resolve, fail).finally(() => clearTimeout(late));
  });

  let heardAt = performance.now();
  let askedAt = 0;

  const socket: RoomSocket = {
    send(message) {
      if (room.connection.isOpen)
        room.sendBytes(MESSAGE_TYPE, encoder.encode(JSON.stringify(message)));
    },
    probe() {
      if (askedAt > heardAt) return;
      askedAt = performance.now();
      socket.send({ type: 'ping' });
    },
    close() {
      clearInterval(watch);
      room.removeAllListeners();
      room.onMessage('*', () => {});
      room.connection.close();
    },
  };
  const lose = (): void => (socket.close(), listener.lost());
  const watch = setInterval(() => {
    const now = performance.now();
    if (askedAt > heardAt && now - askedAt > SILENCE_MS) lose();
    else if (now - heardAt > SILENCE_MS) socket.probe();
  }, SILENCE_MS / 4);

  room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => {
    heardAt = performance.now();
    listener.heard(JSON.parse(decoder.decode(bytes)) as ServerMessage);
  });
  room.onLeave((code) => {
    if (code !== TOO_LARGE) return lose();
    const said = phrase('A message was too large for the room.');
    listener.heard({
      type: 'closed',
      ...refusedAs('too-large', said),
    });
  });
  return socket;
}
