import {
  isTransient,
  refusedBy,
  type ClientMessage,
  type MatchMessage,
  type Refused,
  type ServerMessage,
} from '#protocol';
import { ParlourError, phrase } from 'parlour/core';
import { takePlace, type Entrance } from './entrance.js';
import type { MatchLine } from './match/match-line.js';
import type { RoomSocket } from './room-socket.js';
import { afterMessage, FIRST_STATE, type ClientState } from './client-state.js';

const RETRY_MS = { first: 150, longest: 2500 };
const MATCH_MESSAGES: ServerMessage['type'][] = ['match', 'step', 'answer', 'stream'];

const loadSocket = (): Promise<typeof import('./room-socket.js')> =>
  import('./room-socket.js').catch(() => {
    throw new ParlourError(
      'not-loaded',
      phrase('A part of this page did not load. Check the connection, and reload.'),
    );
  });

/** One member's connection to a room. It comes back by itself, to whichever process has the room. */
export class RoomClient implements MatchLine {
  state = FIRST_STATE;
  readonly code: string;
  readonly #entrance: Entrance;
  readonly #changed: (message?: ServerMessage) => void;
  readonly #listeners = new Set<(message: MatchMessage) => void>();
  #socket?: RoomSocket;
  #retry?: ReturnType<typeof setTimeout>;
  /** Counts tries, so that one that was overtaken gives up. */
  #attempt = 0;
  #failures = 0;

  constructor(entrance: Entrance, code: string, changed: (message?: ServerMessage) => void) {
    this.#entrance = entrance;
    this.code = code;
    this.#changed = changed;
  }

  /** Joins, or joins again after the room has closed the connection. `state` tells how it went. */
  async join(name?: string): Promise<void> {
    this.#hangUp();
    const attempt = this.#attempt;
    const wasIn = this.state.link === 'reconnecting';
    if (!wasIn) this.#set({ link: 'connecting', problem: undefined });
    try {
      const [place, { openSocket }] = await Promise.all([
        takePlace(this.#entrance, this.code, name),
        loadSocket(),
      ]);
      if (attempt !== this.#attempt) return;
      this.#set({ game: place.game });
      if (attempt !== this.#attempt) return;
      const socket = await openSocket(this.#entrance.server, place.reservation, {
        heard: (message) => this.#hear(message),
        lost: () => this.#comeAgain(),
      });
      if (attempt === this.#attempt) this.#socket = socket;
      else socket.close();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (wasIn && isTransient(error)) this.#comeAgain();
      else this.end(error as Refused);
    }
  }

  send(message: ClientMessage): void {
    this.#socket?.send(message);
  }

  listen(hear: (message: MatchMessage) => void): () => void {
    this.#listeners.add(hear);
    return () => this.#listeners.delete(hear);
  }

  /** The network or the page is back, so there is no need to wait and see. */
  wake(): void {
    if (this.#retry) void this.join();
    else this.#socket?.probe();
  }

  /** Hangs up, and shows why. */
  end(why: Refused): void {
    this.#hear({ type: 'closed', ...refusedBy(why) });
  }

  /** Hangs up. The seat stays the player's. */
  close(): void {
    this.#hangUp();
  }

  #hangUp(): void {
    this.#attempt++;
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = this.#retry = undefined;
  }

  #comeAgain(): void {
    this.#hangUp();
    if (this.state.link !== 'reconnecting') this.#tell({ type: 'offline' });
    this.#set({ link: 'reconnecting' });
    // The wait is partly random, so that a class does not come back all at one instant.
    const wait =
      Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest) * (0.5 + Math.random());
    this.#retry = setTimeout(() => void this.join(), wait);
  }

  #hear(message: ServerMessage): void {
    const round = this.state.room?.round?.id;
    this.state = afterMessage(this.state, message);
    if (message.type === 'welcome') this.#failures = 0;
    if (message.type === 'closed') this.#hangUp();
    if (MATCH_MESSAGES.includes(message.type)) this.#tell(message as MatchMessage);
    else if (message.type === 'closed' || round !== this.state.room?.round?.id)
      this.#tell({ type: 'none' });
    this.#changed(message);
  }

  #tell(message: MatchMessage): void {
    for (const hear of this.#listeners) hear(message);
  }

  #set(changes: Partial<ClientState>): void {
    this.state = { ...this.state, ...changes };
    this.#changed();
  }
}
