// A race of Blocks, in which each player's own game runs here and is streamed to the server.
import { ROOM_LIMITS, type Racer, type RoomView, type ServerMessage } from '#protocol';
import { setTimeout as sleep } from 'node:timers/promises';
import { rules } from 'parlour/blocks/rules';
import { replay, type GameRecord, type Match } from 'parlour/core';
import { master } from '../../libs/games/blocks/src/bot/master.js';
import type { BlocksView } from '../../libs/games/blocks/src/rules/index.js';
import { newRoom, RoomLine } from './online-line.js';
import { useOf } from './process-use.js';

export const PIECES_A_SECOND = 3;

/** As in `StreamedMatch`. */
const GATHER_MS = 100;

/** Sixty bots would starve the server. So there are this many different games, each played by several. */
const GAMES = 6;

/** The deal and the bot are the same for all, so games differ by where their first pieces fall. */
const CARELESS_PIECES = 3;

type Standing = Pick<Racer, 'score' | 'progress' | 'field'>;
const textOf = ({ score, progress, field }: Standing): string => String([score, progress, field]);

type Chooser = (view: BlocksView) => string[];

/** Gives the keys for each piece of one game, and thinks about each position once. */
function chooserFor(game: number): Chooser {
  const bot = master('');
  const known = new Map<string, string[]>();
  return (view) => {
    const { board, piece, hold, next, pieces } = view;
    const steps = ((game + 3 * pieces) % 9) - 4;
    if (pieces < CARELESS_PIECES)
      return [...Array<string>(Math.abs(steps)).fill(steps < 0 ? 'left' : 'right'), 'drop'];
    const position = JSON.stringify([board, piece, hold, next]);
    bot.see(view);
    if (!known.has(position)) known.set(position, bot.choose());
    return known.get(position)!;
  };
}

class Player {
  line!: RoomLine;
  /** The room's refusals, and standings of theirs that their own game never had. */
  readonly faults: string[] = [];
  standings = 0;
  pieces = 0;
  moves = 0;
  readonly ended: Promise<void>;
  readonly #limit: number;
  readonly #choose: Chooser;
  readonly #had = new Set<string>();
  #end!: () => void;
  #member?: number;
  #match!: Match<unknown, unknown, BlocksView>;
  #unsent: [number, string][] = [];

  constructor(seconds: number, choose: Chooser) {
    this.#choose = choose;
    this.#limit = seconds * 1000;
    this.ended = new Promise((resolve) => (this.#end = resolve));
  }

  hear(message: ServerMessage): void {
    if (message.type === 'welcome') this.#member = message.member;
    if (message.type === 'refused' || message.type === 'closed') this.faults.push(message.code);
    if (message.type === 'stream' && !this.#match)
      void this.#play(message.round, message.record, message.now);
    if (message.type === 'standings' && this.#match) this.#checkStandings(message.racers);
    if (message.type === 'room' && message.room.round?.ending) this.#checkPlacing(message.room);
  }

  async #play(round: string, record: GameRecord, now: number): Promise<void> {
    const match = (this.#match = replay(rules, record as never));
    const zero = performance.now() - now;
    const pieceMs = 1000 / PIECES_A_SECOND;
    this.#noteStanding();
    for (let at = now + Math.random() * pieceMs; at + pieceMs < this.#limit; at += pieceMs) {
      const keys = this.#choose(match.view());
      for (const [index, key] of keys.entries()) {
        // A press has its own instant, also if this process is late for it.
        const time = Math.floor(at + (pieceMs * index) / keys.length);
        await sleep(Math.max(0, zero + time - performance.now()));
        if (time < match.time) return;
        match.advance(time - match.time);
        if (!match.play(key).ok) continue;
        if (key === 'drop') this.pieces++;
        if (this.#unsent.push([time, key]) === 1) setTimeout(() => this.#send(round), GATHER_MS);
      }
    }
  }

  #send(round: string): void {
    const moves = this.#unsent.splice(0);
    this.line.send({ type: 'moves', round, from: this.moves, moves, time: this.#match.time });
    this.moves += moves.length;
    this.#noteStanding();
  }

  #noteStanding(): void {
    this.#had.add(
      textOf({ score: this.#match.result().score, ...this.#match.glance()! } as Standing),
    );
  }

  #checkStandings(racers: Racer[]): void {
    const own = racers.find(({ member }) => member === this.#member);
    if (!own) return;
    this.standings++;
    if (!this.#had.has(textOf(own))) this.faults.push('wrong-standing');
  }

  #checkPlacing({ round }: RoomView): void {
    this.#match.advance(this.#limit - this.#match.time);
    const own = round!.placings!.find(({ member }) => member === this.#member);
    if (own?.score !== this.#match.result().score) this.faults.push('wrong-score');
    this.#end();
  }
}

export interface RaceReading {
  faults: string[];
  /** How many were compared with a player's own game. */
  standings: number;
  /** Each a second: for the mean player, and to the one who was sent most. */
  pieces: number;
  moves: number;
  bytes: number;
  /** The server's share of a core. */
  cpu: number;
}

export async function race(url: string, pid: number, seconds: number): Promise<RaceReading> {
  const code = await newRoom(url, 'blocks', {});
  const choosers = Array.from({ length: GAMES }, (_, game) => chooserFor(game));
  const players = Array.from(
    { length: ROOM_LIMITS.racers },
    (_, at) => new Player(seconds, choosers[at % GAMES]),
  );
  for (const player of players)
    player.line = await RoomLine.join(url, code, (message) => player.hear(message));
  const [{ line: lead }] = players;
  lead.send({ type: 'set', raceSeconds: seconds });
  // The lobby's messages are no part of the race.
  await sleep(500);
  const [before, bytesBefore] = [useOf(pid), players.map(({ line }) => line.bytes)];
  lead.send({ type: 'start' });
  await Promise.race([
    Promise.all(players.map(({ ended }) => ended)),
    sleep(2000 * seconds, undefined, { ref: false }).then(() => players[0].faults.push('no-end')),
  ]);
  const sum = (count: (player: Player) => number): number =>
    players.reduce((all, player) => all + count(player), 0);
  const reading = {
    faults: players.flatMap(({ faults }) => faults),
    standings: sum(({ standings }) => standings),
    pieces: sum(({ pieces }) => pieces) / players.length / seconds,
    moves: sum(({ moves }) => moves) / players.length / seconds,
    bytes: Math.max(...players.map(({ line }, at) => line.bytes - bytesBefore[at])) / seconds,
    cpu: (useOf(pid).cpuMs - before.cpuMs) / 1000 / seconds,
  };
  for (const { line } of players) line.close();
  return reading;
}
