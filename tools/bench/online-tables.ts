// A table of Memory for two, on our server and on boardgame.io's. Both players turn cards by chance.
import type { ServerMessage } from '#protocol';
import { once } from 'node:events';
import { cellName, createMatch, randomSeed } from 'parlour/core';
import { rules, type MemoryView } from 'parlour/memory/rules';
import { Line, newRoom, post, RoomLine } from './online-line.js';

/** A miss turns back well before the next move. */
const OPTIONS = { rows: 4, cols: 6, players: 2, opponent: 'friend', revealTime: 1000 } as const;

export interface Table {
  lines: Line[];
  /** Sends a move, unless nobody can make one. */
  move(): boolean;
}

/** `told` is called each time that one of the players hears of a move. */
export type OpenTable = (told: () => void) => Promise<Table>;

type Cards = Pick<MemoryView, 'owners' | 'turned'>;

function anyCard({ owners, turned }: Cards): number {
  const down = [...owners.keys()].filter((card) => owners[card] === null && !turned.includes(card));
  return down[Math.floor(Math.random() * down.length)];
}

export const ourTables =
  (url: string, game: string): OpenTable =>
  async (told) => {
    const code = await newRoom(url, game, OPTIONS);
    const numbers = [0, 0];
    let round: string;
    let view: MemoryView | undefined;
    const hear = (message: ServerMessage): void => {
      if (message.type === 'match') round = message.round;
      if (message.type === 'match' || message.type === 'step') view = message.view as MemoryView;
      if (message.type === 'step' && message.move) told();
    };
    const lines = [await RoomLine.join(url, code, hear), await RoomLine.join(url, code, hear)];
    lines[0].send({ type: 'start' });
    return {
      lines,
      move() {
        if (!view || view.turned.length === 2) return false;
        const move = cellName(anyCard(view), OPTIONS);
        lines[view.turn].send({ type: 'move', round, number: numbers[view.turn]++, move });
        return true;
      },
    };
  };

interface PeerState {
  G: Cards;
  ctx: { playOrderPos: number };
  _stateID: number;
}

/** The faces of one of our deals, so that the peer's views are as long as ours. */
function ourFaces(): string[] {
  const match = createMatch(rules, { options: OPTIONS, seed: 'faces' });
  const faces = new Set<string>();
  while (!match.status().over) {
    match.play(cellName(anyCard(match.view()), OPTIONS));
    for (const face of match.view().cards) if (face) faces.add(face);
    match.advance(OPTIONS.revealTime);
  }
  return [...faces];
}

/** What starts socket.io's frames: of its handshake, its ping, and the game's events. */
const PACKET = { open: '0', ping: '2', pong: '3', connect: '40/memory,', event: '42/memory,' };

export function peerTables(url: string): OpenTable {
  const setupData = ourFaces();
  const lobby = `${url}games/memory`;
  return async (told) => {
    const { matchID } = await post<{ matchID: string }>(`${lobby}/create`, {
      numPlayers: OPTIONS.players,
      setupData,
    });
    let state: PeerState;

    async function join(playerID: string): Promise<{ line: Line; turn(card: number): void }> {
      const { playerCredentials: credentials } = await post<{ playerCredentials: string }>(
        `${lobby}/${matchID}/join`,
        { playerID, playerName: 'Guest' },
      );
      const line = new Line(`${url}socket.io/?EIO=4&transport=websocket`);
      const { socket } = line;
      const emit = (...event: unknown[]): void => socket.send(PACKET.event + JSON.stringify(event));
      await new Promise<void>((resolve, reject) =>
        socket.on('error', reject).on('message', (text: string) => {
          if (text.startsWith(PACKET.open)) socket.send(PACKET.connect);
          if (text === PACKET.ping) socket.send(PACKET.pong);
          if (text.startsWith(PACKET.connect)) emit('sync', matchID, playerID, credentials);
          if (!text.startsWith(PACKET.event)) return;
          const [name, , body] = JSON.parse(text.slice(PACKET.event.length));
          if (name === 'sync') resolve(void (state = body.state));
          if (name !== 'update') return;
          state = body;
          told();
        }),
      );
      const turn = (card: number): void => {
        const payload = { type: 'turn', args: [card], playerID, credentials };
        emit('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
      };
      return { line, turn };
    }

    const players = [await join('0'), await join('1')];
    return {
      lines: players.map(({ line }) => line),
      move() {
        const { G, ctx } = state;
        const turned = G.turned.length === 2 ? [] : G.turned;
        players[ctx.playOrderPos].turn(anyCard({ ...G, turned }));
        return true;
      },
    };
  };
}

export const relayTables =
  (url: string): OpenTable =>
  async (told) => {
    const address = url + randomSeed();
    const lines = [new Line(address), new Line(address)];
    await Promise.all(lines.map(({ socket }) => once(socket.on('message', told), 'open')));
    return { lines, move: () => (lines[0].socket.send('A1'), true) };
  };
