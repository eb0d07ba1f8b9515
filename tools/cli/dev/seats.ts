import type { ServerResponse } from 'node:http';
import { SlowLine } from '../../server/slow-line.js';
import { localPlugin } from '../local-plugin.js';
import { RoomServer } from './room-server.js';
import { MOST_SEATS, seatsPage } from './seats-page.js';

/** There and back, with up to a third as much again by chance. */
const DELAY_MS = 150;

/** Several players of one room, side by side. Each has a port of its own, and so its own storage and its own line. */
export class Seats {
  #server?: Promise<RoomServer>;
  #lines: SlowLine[] = [];

  async answer({ pathname, searchParams: query }: URL, response: ServerResponse): Promise<void> {
    try {
      if (pathname === '/seats') {
        const page = await this.#open(
          Math.min(Math.max(Number(query.get('count')) || 2, 1), MOST_SEATS),
        );
        response.writeHead(200, { 'content-type': 'text/html' }).end(page);
      } else {
        this.#set(
          Number(query.get('seat')),
          query.get('delay') === '1',
          query.get('dropped') === '1',
        );
        response.writeHead(204).end();
      }
    } catch (error) {
      response
        .writeHead(500, { 'content-type': 'text/plain; charset=utf-8' })
        .end((error as Error).message);
    }
  }

  async #open(count: number): Promise<string> {
    const server = await (this.#server ??= RoomServer.start());
    const code = await server.roomFor(localPlugin('dist'));
    for (const line of this.#lines) line.stop();
    this.#lines = await Promise.all(
      Array.from({ length: count }, () => new SlowLine(server.port).start()),
    );
    const addresses = this.#lines.map(
      ({ url }, seat) => `${url}#/join/${code}?name=Player+${seat + 1}`,
    );
    return seatsPage(addresses, DELAY_MS);
  }

  #set(seat: number, delayed: boolean, dropped: boolean): void {
    const line = this.#lines[seat];
    line.delayMs = delayed ? DELAY_MS / 2 : 0;
    line.jitterMs = line.delayMs / 3;
    if (dropped) line.cut();
    else line.mend();
  }
}
