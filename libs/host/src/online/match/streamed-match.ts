import { DRIFT_MS, ROOM_LIMITS, type MatchMessage } from '#protocol';
import { asParlourError, type GameRecord, type PlayAnswer } from 'parlour/core';
import type { LocalMatch, MatchClient, MatchListener, Snapshot } from 'parlour/sdk';
import type { MatchLine } from './match-line.js';
import { refuse } from './remote-match.js';

/** Moves that are made within this time go to the server together. */
const GATHER_MS = 100;

/** Left of the allowed drift, for a message's way to the server. */
const LEEWAY_MS = 750;

const SLOW_LOAD_MS = 200;

/** A real-time match that runs in the player's worker, and whose moves the server replays as they come. */
export class StreamedMatch implements MatchClient {
  snapshot?: Snapshot;
  readonly round: string;
  readonly #line: MatchLine;
  readonly #local: LocalMatch;
  readonly #listeners = new Set<MatchListener<unknown>>();
  /** How many moves the server has been sent. None while it cannot be told any. */
  #sent?: number;
  #running = false;
  #loads = 0;
  #loading?: Promise<void>;
  #gathering?: ReturnType<typeof setTimeout>;
  #stalling?: ReturnType<typeof setTimeout>;

  constructor(line: MatchLine, round: string, local: LocalMatch) {
    this.#line = line;
    this.round = round;
    this.#local = local;
    local.subscribe({
      updated: (update) => {
        const after = (this.snapshot = { ...update.after, online: true });
        if (after.status.over) this.#send();
        else if (update.cause === 'move')
          this.#gathering ??= setTimeout(() => this.#send(), GATHER_MS);
        for (const listener of this.#listeners) listener.updated({ ...update, after });
      },
      failed: (error) => this.#fail(error),
    });
  }

  get can(): MatchClient['can'] {
    return { undo: false, pause: false, hint: false, seek: !!this.snapshot?.status.over };
  }

  get time(): number {
    return this.#local.time;
  }

  get moves(): string[] {
    return this.#local.moves;
  }

  subscribe(listener: MatchListener<unknown>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  record(): Promise<GameRecord> {
    return this.#local.record();
  }

  async play(move: string, seat?: number, instant?: number): Promise<PlayAnswer> {
    // The board shows a moment before its clock runs.
    await this.#loading;
    return this.#running ? this.#local.play(move, seat, instant) : refuse('offline');
  }

  hear(message: MatchMessage): void {
    if (message.type === 'offline') {
      this.#sent = undefined;
      // Moves that are older than this when the connection is back would be refused.
      this.#stalling ??= setTimeout(() => this.#run(false), DRIFT_MS.behind - LEEWAY_MS);
    } else if (message.type === 'stream') {
      const { record, now, refused } = message;
      clearTimeout(this.#stalling);
      this.#stalling = undefined;
      if (refused || !this.#goesOnFrom(record, now))
        return void (this.#loading = this.#load(record, now));
      this.#sent = record.moves.length;
      this.#send();
    }
  }

  close(): void {
    this.#loads++;
    clearTimeout(this.#gathering);
    clearTimeout(this.#stalling);
    this.#run(false);
    this.#local.close();
  }

  /** Whether this game is the server's with a few more moves, which it will still take. */
  #goesOnFrom({ moves, time }: GameRecord, now: number): boolean {
    const own = this.#local.log?.moves;
    if (!own || !this.#running) return false;
    const last = moves.length - 1;
    const next = own[moves.length]?.[0] ?? this.time;
    return (
      String(own[last]?.slice(0, 2)) === String(moves[last]?.slice(0, 2)) &&
      next >= Math.max(time, now - DRIFT_MS.behind + LEEWAY_MS) &&
      this.time <= now + DRIFT_MS.ahead - LEEWAY_MS
    );
  }

  async #load(record: GameRecord, now: number): Promise<void> {
    const load = ++this.#loads;
    this.#sent = undefined;
    this.#run(false);
    const heardAt = performance.now();
    const late = (): number => Math.floor(performance.now() - heardAt);
    const loadNow = (): Promise<void> =>
      this.#local.load({ ...record, time: Math.max(now + late(), record.time) }, this.round);
    try {
      await loadNow();
      // A worker that was slow to start would leave the game's clock behind for good.
      if (late() > SLOW_LOAD_MS && load === this.#loads) await loadNow();
    } catch (error) {
      return this.#fail(error);
    }
    if (load !== this.#loads) return;
    this.#sent = record.moves.length;
    this.#run(true);
  }

  #run(running: boolean): void {
    this.#running = running;
    this.#local.run(running);
  }

  #send(): void {
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    const { moves: all, time: reached } = this.#local.log!;
    let ends = this.snapshot!.status.over;
    while (this.#sent !== undefined && (this.#sent < all.length || ends)) {
      const from = this.#sent;
      const moves = all
        .slice(from, from + ROOM_LIMITS.moves)
        .map(([at, move]): [number, string] => [at, move]);
      const time = all[(this.#sent += moves.length)]?.[0] ?? reached;
      this.#line.send({ type: 'moves', round: this.round, from, moves, time });
      ends = false;
    }
  }

  #fail(error: unknown): void {
    for (const listener of this.#listeners) listener.failed(asParlourError(error));
  }
}
