import type { ClientMessage, MatchMessage, ServerMessage } from '#protocol';
import { setTimeout } from 'node:timers/promises';
import { randomSeed, waitingSeats, type GameRecord, type GivenOptions } from 'parlour/core';
import { makeRoom, type Entrance } from '../../../libs/host/src/online/entrance.js';
import { RemoteMatch } from '../../../libs/host/src/online/match/remote-match.js';
import { RoomClient } from '../../../libs/host/src/online/room-client.js';

const WAIT_MS = 40_000;

/** Someone in a room, with the real client and no browser. */
export class RoomPlayer {
  readonly entrance: Entrance;
  /** Everything that the server has sent. */
  readonly heard: ServerMessage[] = [];
  client!: RoomClient;
  /** The match that the server plays, as an element would have it. */
  match?: RemoteMatch;
  readonly #waiting = new Set<() => void>();

  constructor(
    server: string,
    readonly name: string,
    more: Partial<Entrance> = {},
  ) {
    this.entrance = { server, key: randomSeed(), ...more };
  }

  get state(): RoomClient['state'] {
    return this.client.state;
  }

  get room(): NonNullable<RoomClient['state']['room']> {
    return this.state.room!;
  }

  get ending(): string | undefined {
    return this.room?.round?.ending;
  }

  get toMove(): boolean {
    const { status, seat, stopped } = this.match?.snapshot ?? {};
    return (
      this.state.link === 'online' && !!status && !stopped && waitingSeats(status).includes(seat!)
    );
  }

  async make(game: string, options: GivenOptions = {}, quick = false): Promise<this> {
    const { code } = await makeRoom(this.entrance, { game, options, quick }, this.name);
    return this.join(code);
  }

  /** Rejects with the room's refusal. */
  async join(code: string): Promise<this> {
    this.client?.close();
    this.client = new RoomClient(this.entrance, code, (message) => {
      if (message) this.heard.push(message);
      for (const check of this.#waiting) check();
    });
    this.client.listen((message) => this.#follow(message));
    await this.client.join(this.name);
    await this.until(() => this.room || this.state.problem);
    if (!this.room) throw this.state.problem;
    return this;
  }

  send(message: ClientMessage | ClientMessage['type']): void {
    this.client.send(typeof message === 'string' ? ({ type: message } as ClientMessage) : message);
  }

  /** Looks again after each message. */
  until<Answer>(holds: () => Answer): Promise<NonNullable<Answer>> {
    return new Promise((resolve, reject) => {
      const late = globalThis.setTimeout(
        () =>
          reject(
            new Error(
              `${this.name} waited in vain for ${holds}. Last: ${JSON.stringify(this.heard.at(-1))}`,
            ),
          ),
        WAIT_MS,
      );
      const check = (): void => {
        const answer = holds();
        if (!answer) return;
        clearTimeout(late);
        this.#waiting.delete(check);
        resolve(answer);
      };
      this.#waiting.add(check);
      check();
    });
  }

  /** The first message of a type that comes from now on. */
  next<Type extends ServerMessage['type']>(
    type: Type,
  ): Promise<Extract<ServerMessage, { type: Type }>> {
    const from = this.heard.length;
    return this.until(() =>
      this.heard.slice(from).find((message) => message.type === type),
    ) as never;
  }

  /** The room tells of a round's end before it sends the record. */
  async record(): Promise<GameRecord> {
    await this.until(() => this.match?.can.seek);
    return this.match!.record();
  }

  /** Plays until its match or the round is over. `choose` gives nothing to wait for the next message. */
  async playOn(
    choose: (view: never) => string | undefined,
    played = (_move: string): void => {},
  ): Promise<void> {
    const done = (): unknown => this.ending || this.match?.snapshot.status.over;
    for (;;) {
      const move = await this.until(
        () => done() || (this.toMove && choose(this.match!.snapshot.view as never)),
      );
      if (done()) return;
      if ((await this.match!.play(move as string)).ok) played(move as string);
      else await setTimeout(20);
    }
  }

  close(): void {
    this.client?.close();
  }

  #follow(message: MatchMessage): void {
    const isNew = message.type === 'match' && message.round !== this.match?.snapshot.round;
    if (isNew || message.type === 'none') this.match?.close();
    if (isNew) this.match = new RemoteMatch(this.client);
    if (message.type === 'none') this.match = undefined;
    this.match?.hear(message);
  }
}

/** A player of Memory who forgets nothing. It gives no move while two cards wait to turn back. */
export function memoryChooser(): (view: {
  cards: (string | null)[];
  turned: number[];
  cols: number;
}) => string | undefined {
  const seen = new Map<number, string>();
  return ({ cards, turned, cols }) => {
    cards.forEach((face, card) => face && seen.set(card, face));
    if (turned.length === 2) return undefined;
    const down = [...cards.keys()].filter((card) => !cards[card]);
    const twinOf = (card: number): number | undefined =>
      down.find((other) => other !== card && seen.has(other) && seen.get(other) === seen.get(card));
    const known = turned.length
      ? twinOf(turned[0])
      : down.find((card) => twinOf(card) !== undefined);
    const card = known ?? down.find((each) => !seen.has(each)) ?? down[0];
    return `${String.fromCharCode(65 + (card % cols))}${Math.floor(card / cols) + 1}`;
  };
}

/** For a test's server: rooms that hardly wait. */
export const QUICK_ROOMS = { PARLOUR_ROOM_TIMES: 'countdown=0.05,pace=0.01' };

/** Makes players, and hangs them all up at the end. */
export class Crowd {
  #players: RoomPlayer[] = [];

  player(server: string, name: string, more?: Partial<Entrance>): RoomPlayer {
    return this.#players[this.#players.push(new RoomPlayer(server, name, more)) - 1];
  }

  /** The first makes a room, the others join it, and it is started. */
  async start(players: RoomPlayer[], game: string, options?: GivenOptions): Promise<RoomPlayer[]> {
    const [maker, ...others] = players;
    await maker.make(game, options);
    for (const other of others) await other.join(maker.client.code);
    maker.send('start');
    const begun = ({ type }: ServerMessage): boolean =>
      ['match', 'stream', 'standings'].includes(type);
    await Promise.all(
      players.map((player) => player.until(() => player.match || player.heard.some(begun))),
    );
    await Promise.all(players.map((player) => (player.send('ping'), player.next('pong'))));
    return players;
  }

  close(): void {
    for (const player of this.#players.splice(0)) player.close();
  }
}
