// The real routes and frames, without the real client, which would cost more than the servers do.
import { MESSAGE_TYPE, type ClientMessage, type Part, type ServerMessage } from '#protocol';
import { request } from 'node:http';
import type { Socket } from 'node:net';
import { json } from 'node:stream/consumers';
import { randomSeed, type GivenOptions } from 'parlour/core';
import WebSocket from 'ws';

/** Colyseus's first bytes. */
const FRAME = { join: 10, bytes: 17 };
const HEAD = String.fromCharCode(FRAME.bytes, MESSAGE_TYPE);

export function post<Answer>(url: string, body: object): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const headers = { 'content-type': 'application/json' };
    request(url, { method: 'POST', headers }, (answer) => {
      if (answer.statusCode === 200) resolve(json(answer) as Promise<Answer>);
      else reject(new Error(`${url} answered with ${answer.statusCode}.`));
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

/** A WebSocket that counts what comes down it. */
export class Line {
  readonly socket: WebSocket;
  #wire?: Socket;

  constructor(url: string) {
    this.socket = new WebSocket(url.replace('http', 'ws'));
    this.socket.on('upgrade', ({ socket }) => (this.#wire = socket));
  }

  /** As TCP delivered them, so with the frames' own. */
  get bytes(): number {
    return this.#wire?.bytesRead ?? 0;
  }

  close(): void {
    this.socket.terminate();
  }
}

export async function newRoom(url: string, game: string, options: GivenOptions): Promise<string> {
  return (await post<{ code: string }>(`${url}api/v1/rooms`, { game, options })).code;
}

/** A guest in one of our rooms. */
export class RoomLine extends Line {
  /** Resolves once the room has welcomed them. */
  static async join(
    url: string,
    code: string,
    hear: (message: ServerMessage) => void,
  ): Promise<RoomLine> {
    const { reservation } = await post<Part<'POST /rooms/:code/seats', 'answer'>>(
      `${url}api/v1/rooms/${code}/seats`,
      { key: randomSeed(), name: 'Guest' },
    );
    const { room, sessionId } = reservation;
    const line = new RoomLine(
      `${url}rooms/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
    );
    return new Promise((resolve, reject) => {
      line.socket.on('error', reject).on('close', () => reject(new Error('A room hung up.')));
      line.socket.on('message', (frame: Buffer) => {
        if (frame[0] === FRAME.join) line.socket.send(Buffer.of(FRAME.join));
        if (frame[0] !== FRAME.bytes) return;
        const message = JSON.parse(frame.toString('utf8', HEAD.length)) as ServerMessage;
        if (message.type === 'welcome') resolve(line);
        hear(message);
      });
    });
  }

  send(message: ClientMessage): void {
    this.socket.send(Buffer.from(HEAD + JSON.stringify(message)));
  }
}
